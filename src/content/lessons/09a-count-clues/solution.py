import random

THEME = __THEME__
WORDS = __BANK__
ROUNDS = __ROUNDS__


def count_letter(word, letter):
    """Return how many times the letter occurs in the word."""
    count = 0
    for place in word:
        if place == letter:
            count += 1
    return count


def turn_score(solved, letter_guesses):
    """Return the letter guesses for a solved word, and __LOST_SCORE__ for a lost one."""
    if solved:
        return letter_guesses
    return __LOST_SCORE__


def totals(scores):
    """Return [Player 1's total, Player 2's total]. The turns alternate."""
    result = [0, 0]
    for turn, score in enumerate(scores):
        result[turn % 2] += score
    return result


def ask_letter(guessed):
    """Ask until the answer is one new letter, and return it."""
    while True:
        letter = input('Guess a letter: ').strip().lower()
        if len(letter) != 1 or not letter.isalpha():
            print('Invalid input. Please guess a single letter.')
        elif letter in guessed:
            print('You already guessed that letter!')
        else:
            return letter


def try_letter(word, guessed):
    """Take one letter, and say how many times it is in the word."""
    letter = ask_letter(guessed)
    guessed.append(letter)
    count = count_letter(word, letter)
    if count == 0:
        print(f'{letter} is not in the word.')
    else:
        print(f'{letter} is in the word {count} time(s).')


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
