import os
import time
from random import shuffle

name = ''
while not name:
    name = input('Your name? ')

ANIMALS = {'otter': 'swims', 'rabbit': 'hops', 'giraffe': 'is tall', 'eagle': 'flies'}
STAGES = [' +---+\n |   |\n' + '\n'.join(' ' + part for part in 'O|/\\/\\'[:n]) + '\n======' for n in range(7)]


def choose_word():
    pile = list(ANIMALS)
    shuffle(pile)
    return pile[0], set(pile[0])


def display_word(word, letters):
    return ' '.join(letter if letter in letters else '_' for letter in word)


def ask(prompt):
    return input(prompt).strip().lower()


class Game:
    def __init__(self):
        self.word, self.letters = choose_word()
        self.tried = set()

    def wrong(self):
        return len(self.tried - self.letters)

    def draw(self):
        os.system('cls')
        print(STAGES[self.wrong()])
        print('Clue: it', ANIMALS[self.word])
        print(display_word(self.word, self.tried), '  Tried:', ''.join(sorted(self.tried)))

    def read(self):
        guess = ask('Last chance: ' if self.wrong() == 5 else 'Letter: ')
        if len(guess) != 1 or not guess.isalpha() or guess in self.tried:
            print('No.')
            return self.read()
        return guess

    def play(self):
        while self.wrong() < 6:
            self.draw()
            guess = self.read()
            self.tried.add(guess)
            print('Yes!' if guess in self.letters else 'Sorry,', name)
            time.sleep(1)
            if self.letters <= self.tried:
                print('You found', self.word)
                return
            ask('Press Enter')
        print('Hanged. It was', self.word.upper())


while True:
    choice = ask('1. Play\n2. Quit\n> ')
    if choice == '1':
        Game().play()
    elif choice == '2':
        exit(3)
