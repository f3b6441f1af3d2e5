"""Colours, a table of games, and no word twice."""
import os
import random
import string
import sys
from dataclasses import dataclass, field

GREEN, OFF = '\033[92m', '\033[0m'


class WGLib:
    @staticmethod
    def parseWordsFile(name):
        path = os.path.join(os.path.dirname(os.path.abspath(__file__)), name)
        try:
            with open(path, encoding='utf-8') as file:
                return sorted({w.lower() for w in file.read().split() if w.isalpha()})
        except FileNotFoundError:
            sys.exit(f'Cannot find {name}')


@dataclass
class State:
    word: str
    misses_left: int
    guessed: set = field(default_factory=set)


def read_int(label, low, high):
    while True:
        try:
            value = int(input(f'{label} [{low}-{high}]: '))
        except ValueError:
            print('  ✗ Whole numbers only.')
        else:
            if low <= value <= high:
                return value
            print(f'  ✗ {value} is out of range.')


def play(state):
    message = ''
    while state.misses_left and set(state.word) - state.guessed:
        print('-' * 40, message, sep='\n')
        print('Word    :', ' '.join(f'{GREEN}{c.upper()}{OFF}' if c in state.guessed else '_' for c in state.word))
        print('Guessed :', ' '.join(sorted(state.guessed)) or '(none)')
        print('Misses  :', state.misses_left, 'left', '●' * state.misses_left)
        guess = input(f'Guess #{len(state.guessed) + 1} → ').strip().lower()
        if len(guess) != 1:
            message = 'Exactly one character, please.'
        elif guess not in string.ascii_lowercase:
            message = f"'{guess}' isn't a letter."
        elif guess in state.guessed:
            message = f"You've had '{guess}'."
        else:
            state.guessed.add(guess)
            count = state.word.count(guess)
            state.misses_left -= not count
            message = f"Yes, there {'is' if count == 1 else 'are'} {count}." if count else f"Sorry, no '{guess}'."
    if state.misses_left:
        print(f'🎉 {state.word.upper()}! Score: 10 + {state.misses_left} = {10 + state.misses_left}')
        return 10 + state.misses_left
    print(f'Out of misses. The word was {state.word!r}. Score: 0')
    return 0


def startSession(words):
    scores, used = [], set()
    while True:
        print(f'===== Game {len(scores) + 1} =====')
        while True:
            length = read_int('Word length', 3, 8)
            if pool := [w for w in words if w not in used and len(w) == length]:
                break
            print('Available lengths:', sorted({len(w) for w in words}))
        word = random.SystemRandom().choice(pool)
        used.add(word)
        scores.append(play(State(word, read_int('Misses allowed', 3, 10))))
        print(f'Games: {len(scores)} | Total score: {sum(scores)} | Average: {sum(scores) / len(scores):.1f}')
        if not input('Play again? (yes/no): ').strip().lower().startswith('y'):
            break
    for number, score in enumerate(scores, 1):
        print(number, '█' * score, score)


if __name__ == '__main__':
    startSession(WGLib.parseWordsFile('lowerwords.txt'))
