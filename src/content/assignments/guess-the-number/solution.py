"""Write a program that picks a whole number from 1 to 100, and lets the player guess it.

After a wrong guess, say whether it was too high or too low. Refuse anything that is not a whole
number, and do not count it as a try. After the right guess, print how many tries it took. After 7
wrong guesses, print the number and stop.
"""

import random

secret = random.randint(1, 100)
tries = 0
while tries < 7:
    answer = input('Your guess: ')
    if not answer.strip().isdecimal():
        print('Type a whole number.')
        continue
    tries += 1
    if int(answer) == secret:
        print('Right! Tries:', tries)
        break
    if tries < 7:
        print('Too high.' if int(answer) > secret else 'Too low.')
else:
    print('No tries left. The number was', secret)
