import random
import matplotlib.pyplot as plt

banco = ['cuaderno', 'tijeras', 'regla', 'mochila', 'borrador', 'carpeta', 'pegamento', 'libro', 'pizarra', 'tiza']
random.shuffle(banco)
puntos = {1: [], 2: []}
for i in range(len(banco)):
    jugador = i % 2 + 1
    print('Turno del jugador', jugador)
    vistas, fallos, nota = [], 0, 26
    while fallos < 3:
        letra = input('Dime una letra: ').lower()
        if len(letra) != 1 or not letra.isalpha():
            print('Eso no vale.')
            continue
        if letra in vistas:
            print('Ya la dijiste.')
            continue
        vistas.append(letra)
        print('Aparece', banco[i].count(letra), 'veces') if letra in banco[i] else print('No aparece')
        if input('¿Quieres adivinar? (si/no) ') == 'si':
            if input('Palabra: ') == banco[i]:
                nota = len(vistas)
                print('¡Bien!', nota, 'letras y', fallos + 1, 'intentos')
                break
            fallos += 1
            print('No es esa.')
    puntos[jugador].append(nota)
    print('Puntos:', nota, 'Suma:', sum(puntos[jugador]))
print('Fin del juego')
plt.barh([r + 0.2 for r in range(5)], puntos[1], 0.4, label='Jugador 1')
plt.barh([r - 0.2 for r in range(5)], puntos[2], 0.4, label='Jugador 2')
plt.savefig('puntos.png')
