from random import choice, randrange

PAISES = ['CANADA', 'BRASIL', 'PANAMA', 'COSTA RICA', 'ESPAÑA']
ELOGIOS = ['¡Bien!', '¡Genial!', '¡Bravo!', '¡Eso es!']


def choose_word():
    palabra = PAISES[randrange(len(PAISES))]
    return palabra, ''.join(set(palabra) - {' '})


def display_word(palabra, letras):
    return ''.join(f'[{x}]' if x in letras or x == ' ' else '[*]' for x in palabra)


def jugar():
    palabra, letras = choose_word()
    usadas, vidas = [], 8
    while vidas:
        letra = input(f'{display_word(palabra, usadas)} ({vidas}) > ').upper()
        while len(letra) != 1 or not letra.isalpha() or letra in usadas:
            letra = input('Otra, por favor: ').upper()
        usadas.append(letra)
        if letra in letras:
            print('\033[32m' + choice(ELOGIOS) + '\033[0m')
        else:
            vidas -= 1
        if all(x in usadas for x in letras):
            print('🎉', palabra)
            return
    print('💀', palabra)


jugar()
while input('¿Otra vez? (s/n) ') != 'n':
    jugar()
