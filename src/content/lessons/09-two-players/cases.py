import random

random.seed(1)
MATCHES = [[7, 26, 9, 5], [4, 4, 4, 9, 4], [3], [], [2, 11], [1, 1, 1]]
MATCHES += [random.choices(range(1, 27), k=turns) for turns in [6, 7, 11, 12]]

cases = [
    f'count_letter({word!r}, {letter!r})'
    for word, letters in [('scissors', 'scr'), ('glue', 'egz'), ('ruler', 'rza'), ('notebook', 'okb')]
    for letter in letters
]
cases += [f'turn_score({solved}, {used})' for used in [7, 3, 1, 26, 25, 12] for solved in [True, False]]
cases += [f'totals({scores})' for scores in MATCHES]
