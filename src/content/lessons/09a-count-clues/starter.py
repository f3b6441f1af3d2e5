import random

THEME = __THEME__
WORDS = __BANK__
ROUNDS = __ROUNDS__


def ask_letter(guessed):
    """Ask until the answer is one new letter, and return it."""
    return input('Guess a letter: ').strip().lower()


def try_letter(word, guessed):
    """Take one letter, and say how many times it is in the word."""
    letter = ask_letter(guessed)
    guessed.append(letter)


def play_turn(player, word):
    """Play one word, and return its score."""
    print(f"Player {player}'s turn. The theme is {THEME}.")
    guessed = []
    while len(guessed) < 26:
        try_letter(word, guessed)
    return turn_score(False, len(guessed))


def play_match():
    """Play every turn, and show the result."""
    score = play_turn(1, random.choice(WORDS))
    print('Score:', score)


if __name__ == '__main__':
    play_match()
