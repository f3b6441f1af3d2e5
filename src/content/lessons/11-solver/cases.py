import random

random.seed(1)

cases = [
    "matching_words(['cot', 'dog', 'cat'], '__t', ['t'])",
    "matching_words(['cat', 'cot', 'cut'], 'c__', ['c', 'o'])",
    "matching_words(['tot', 'cat', 'cot'], '__t', ['t'])",
    "matching_words(['cats', 'at', 'cat'], '___', [])",
    "matching_words(['cat'], 'd__', ['d'])",
    "matching_words(['cat', 'act'], 'cat', ['t', 'a', 'c'])",
    "matching_words([], '__', [])",
    "best_letter(['cat', 'cow', 'cup'], [])",
    "best_letter(['cat', 'cot', 'cut', 'hot'], ['t'])",
    "best_letter(['sass', 'ant', 'pan'], ['a'])",
    "best_letter(['bud', 'hut'], ['u'])",
    "best_letter(['bed'], [])",
    "best_letter(['zoo', 'zip'], [])",
    "best_letter([], ['e'])",
    "best_letter(['tea'], ['t', 'e', 'a'])",
]

# Made from few letters, so that the words share letters and patterns.
for game in range(8):
    made_up = [''.join(random.choices('aenost', k=random.randint(3, 4))) for _ in range(12)]
    words = list(dict.fromkeys(made_up))
    guessed = random.sample('aenostz', random.randint(1, 2))
    pattern = ''.join(letter if letter in guessed else '_' for letter in words[0])
    cases.append(f'matching_words({words}, {pattern!r}, {guessed})')
    cases.append(f'best_letter({words}, {guessed})')
