import random
from collections import Counter
from dataclasses import dataclass, field

from matplotlib import pyplot

WORDS = ['pencil', 'eraser', 'notebook', 'ruler', 'backpack', 'scissors',
        'crayon', 'marker', 'stapler', 'calculator', 'folder', 'glue']


@dataclass
class Player:
    name: str
    scores: list = field(default_factory=list)


class Turn:
    def __init__(self, word):
        self.word = word.upper()
        self.counts = Counter(self.word)
        self.seen = {}
        self.misses = []

    def board(self):
        shown = ', '.join(f'{k}={v}' for k, v in sorted(self.seen.items())) or 'none'
        print(f'  Letters: {shown} | Wrong words: {self.misses} | Word guesses left: {3 - len(self.misses)}')

    def letter(self):
        typed = input('  letter > ').strip().upper()
        if not (len(typed) == 1 and typed.isalpha()):
            print('  That is not a single letter.')
            return self.letter()
        if typed in self.seen:
            print(f'  {typed} was already guessed.')
            return self.letter()
        return typed

    def play(self):
        while len(self.misses) < 3:
            self.board()
            letter = self.letter()
            self.seen[letter] = n = self.counts[letter]
            print({0: '  Not there.', 1: '  It appears once.', 2: '  It appears twice.'}.get(n, f'  It appears {n} times.'))
            if input('  Try the word [yes/no] > ').lower() == 'yes':
                guess = input('  word > ').upper()
                if guess == self.word:
                    print(f'  Right! {len(self.seen)} letter(s), {len(self.misses) + 1} word guess(es).')
                    return len(self.seen)
                self.misses.append(guess)
                print('  Wrong word guess')
        print(f'  It was {self.word}.')
        return 26


class Game:
    def __init__(self):
        self.players = [Player(input(f'Name of player {n}: ') or f'Player {n}') for n in (1, 2)]
        self.deck = random.sample(WORDS, len(WORDS))

    def run(self):
        for number in range(6):
            print(f'===== ROUND {number + 1} of 6 =====')
            for player in self.players:
                print(f"{player.name}'s turn (school supplies)")
                player.scores.append(Turn(self.deck.pop()).play())
                print(f'{player.name} scored {player.scores[-1]} (total {sum(player.scores)})')
        print('No more words!')
        print(min(self.players, key=lambda p: sum(p.scores)).name, 'wins')
        figure, axes = pyplot.subplots(1, 2, sharey=True)
        for ax, player in zip(axes, self.players):
            bars = ax.bar([f'R{n + 1}' for n in range(6)], player.scores)
            ax.bar_label(bars)
            ax.set_title(player.name)
        pyplot.show()


if __name__ == '__main__':
    Game().run()
