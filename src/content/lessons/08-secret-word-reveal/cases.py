import random

random.seed(1)
FRUITS = ['pear', 'fig', 'banana', 'kiwi', 'date', 'apple', 'yam']


def made_up_word():
    return ''.join(random.choices('aenost', k=random.randint(2, 5)))


cases = [f'words_of_length({FRUITS}, {length})' for length in [4, 3, 9, 5, 6, 2]]
cases += ['words_of_length([], 3)', "words_of_length(['yam'], 3)"]
for length in [2, 3, 4, 5]:
    cases.append(f'words_of_length({[made_up_word() for _ in range(8)]}, {length})')

# The last range catches answers compared as text, where '10' comes before '9'.
for low, high in [(__SHORTEST__, __LONGEST__), (__FEWEST_MISSES__, __MOST_MISSES__), (9, 12)]:
    middle = (low + high) // 2
    for answers in [
        [low],
        [high],
        [middle],
        [high + 1, high],
        [low - 1, low],
        ['five', '', high],
        [f'{high}.0', -1, f'{high}x', 100, middle],
    ]:
        cases.append((f"ask_number('Number: ', {low}, {high})", [str(each) for each in answers]))

cases += [f'score({won}, {left})' for left in [4, 0, 3, 1, 10, 17] for won in [True, False]]
