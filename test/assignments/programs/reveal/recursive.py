from random import choice

palabras = [p.rstrip() for p in open('lowerwords.txt')]


def pedir(texto, bajo, alto):
    r = input(texto)
    if r.isdigit() and bajo <= int(r) <= alto:
        return int(r)
    print('No vale.')
    return pedir(texto, bajo, alto)


def turno(palabra, dichas, fallos):
    vista = ''.join(c if c in dichas else '-' for c in palabra)
    if vista == palabra:
        return 10 + fallos
    if fallos == 0:
        return 0
    letra = input(f'{vista} ({" ".join(sorted(dichas))}) quedan {fallos}: ').lower()
    if len(letra) != 1 or not letra.isalpha() or letra in dichas:
        print('Esa no.')
        return turno(palabra, dichas, fallos)
    return turno(palabra, dichas + [letra], fallos - (letra not in palabra))


def jugar():
    largo = pedir('Largo: ', 3, 8)
    fallos = pedir('Fallos: ', 3, 10)
    posibles = [p for p in palabras if len(p) == largo]
    if not posibles:
        return jugar()
    palabra = choice(posibles)
    print('Puntos:', turno(palabra, [], fallos), 'Palabra:', palabra)
    if input('¿Otra vez? (s/n) ') == 's':
        jugar()


jugar()
