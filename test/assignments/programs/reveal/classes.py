import random
from collections import defaultdict
from pathlib import Path


class Game:
    def __init__(self, word, allowed):
        self.word, self.allowed, self.guesses = word.upper(), allowed, set()

    @property
    def left(self):
        return self.allowed - len(self.guesses - set(self.word))

    @property
    def won(self):
        return set(self.word) <= self.guesses

    def __str__(self):
        mask = ' '.join(c if c in self.guesses else '_' for c in self.word)
        return f'+{"-" * 30}+\n| {mask:<29}|\n| Tried: {sorted(self.guesses)}\n| Misses remaining: {self.left}/{self.allowed}\n+{"-" * 30}+'

    def turn(self):
        print(self)
        letter = input(f'Turn {len(self.guesses) + 1}: ').strip().upper()
        if len(letter) != 1 or not 'A' <= letter <= 'Z':
            print(f'{letter!r} is no letter.')
        elif letter in self.guesses:
            print(f'{letter} again?')
        else:
            self.guesses.add(letter)
            print(random.choice(['Yes!', 'Nice.', 'Got one.']) if letter in self.word else f'No {letter}.')


def number(label, allowed):
    print(label)
    try:
        value = int(input(f'Enter a number ({allowed[0]}-{allowed[-1]}): '))
    except ValueError:
        return number(label, allowed)
    return value if value in allowed else number(label, allowed)


def session():
    by_length = defaultdict(list)
    for word in (Path(__file__).parent / 'lowerwords.txt').read_text().split():
        by_length[len(word)].append(word)
    name = input('Your name: ')
    scores = []
    while True:
        length = number('Size of the word', range(3, 9))
        if not by_length[length]:
            print('None left of that size.')
            continue
        random.shuffle(by_length[length])
        game = Game(by_length[length].pop(), number('Slips you may make', range(3, 11)))
        while game.left and not game.won:
            game.turn()
        scores.append(10 + game.left if game.won else 0)
        print(game)
        print(f'{name}, the word was {game.word}. Score: {scores[-1]}. Best score: {max(scores)}.')
        while (answer := input('More? [yes/no] ')) not in ('yes', 'no'):
            pass
        if answer == 'no':
            return


if __name__ == '__main__':
    session()
