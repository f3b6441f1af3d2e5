"""A polished one: colours, a table after each round, and a decorated plot."""
import random
from enum import Enum
from itertools import cycle
from typing import NamedTuple

try:
    import matplotlib
    matplotlib.use('TkAgg')
    import matplotlib.pyplot as plt
    from matplotlib.patches import Patch
except ImportError:
    plt = None

THEME = 'Things For School'
BANK = ('Pencil Eraser Notebook Ruler Backpack Scissors '
        'Crayon Marker Stapler Calculator Folder Glue').split()
BOLD, OFF = '\033[1m', '\033[0m'


class Side(Enum):
    ONE = 'Player 1'
    TWO = 'Player 2'


class Result(NamedTuple):
    side: Side
    solved: bool
    score: int


def plural(n, noun):
    return f'{n} {noun}' + ('' if n == 1 else 'es' if noun.endswith('s') else 's')


def turn(side, word):
    print(f"\n{'=' * 40}\n{BOLD}{side.value}'s turn{OFF} | Theme: {THEME}\n{'=' * 40}")
    found, wrong = {}, []
    while True:
        letter = input(f'[{side.value}] Enter a letter from the word: ').strip().lower()
        if letter in found:
            print(f"⚠️  You already guessed '{letter}'!")
            continue
        if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
            print('⚠️  Invalid input. Please guess a single letter.')
            continue
        found[letter] = word.count(letter)
        print(f"✅ '{letter}' appears {plural(found[letter], 'time')}." if found[letter] else f"❌ No '{letter}'.")
        print('   So far:', ' '.join(f'{k}×{v}' for k, v in found.items()))
        if input(f'Guess the word? {plural(3 - len(wrong), "chance")} left (yes/no): ').strip().lower() != 'yes':
            continue
        while not (guess := input('Your answer: ').strip().lower()) or guess in wrong:
            print('That one is free. Try another.')
        if guess == word:
            print(f'🎉 Congratulations, {side.value} guessed "{word}" in {plural(len(found), "letter guess")} and {plural(len(wrong) + 1, "word guess")}!')
            return Result(side, True, len(found))
        wrong.append(guess)
        print('Wrong word guess')
        if len(wrong) == 3:
            print(f'The word was "{word}". The score after 3 wrong words is 26.')
            return Result(side, False, 26)


def chart(results):
    figure, axes = plt.subplots(figsize=(9, 5))
    for side, shift, colour in zip(Side, (-0.175, 0.175), ('#4C72B0', (0.9, 0.5, 0.3))):
        own = [r for r in results if r.side is side]
        bars = axes.bar([i + shift for i in range(len(own))], [r.score for r in own], 0.35, label=side.value, color=colour)
        for bar, result in zip(bars, own):
            if not result.solved:
                bar.set_hatch('//')
            axes.annotate(result.score, (bar.get_x() + bar.get_width() / 2, bar.get_height()))
    axes.set_xticks(range(6), [f'Round {i}' for i in range(1, 7)])
    axes.set_ylim(0, axes.get_ylim()[1] * 1.1)
    axes.spines[['top', 'right']].set_visible(False)
    handles, _ = axes.get_legend_handles_labels()
    axes.legend(handles=handles + [Patch(hatch='//', label='lost')])
    figure.tight_layout()
    plt.show()


def main():
    results = []
    total = lambda side: sum(r.score for r in results if r.side is side)
    for side, word in zip(cycle(Side), random.sample(BANK, len(BANK))):
        results.append(turn(side, word.lower()))
        print(f'{"Player":<10}{"Score":>6}{"Total":>6}')
        print(f'{side.value:<10}{results[-1].score:>6}{total(side):>6}')
    print('\nThere are no more words left to guess, game over!')
    for side in Side:
        print(f'{side.value}: {total(side)} points (the lowest score wins)')
    best = min(Side, key=total)
    print(f'🏆 {best.value} wins by {abs(total(Side.ONE) - total(Side.TWO))} points!')
    if plt:
        chart(results)


if __name__ == '__main__':
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        print('Bye')
