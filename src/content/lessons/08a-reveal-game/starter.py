import random


def pick_word(words):
    """Ask for a length, and return a random word of that length."""
    while True:
        length = ask_number('Word length: ', __SHORTEST__, __LONGEST__)
        # If the list has words of that length, return one of them.
        print('The list has no word of that length.')


def show_game(word, guessed, misses_left):
    """Print the word with its blanks, the guesses and the misses."""
    pass


def ask_letter(guessed):
    """Ask until the answer is one new letter, and return it."""
    return input('Guess a letter: ').strip().lower()


def play_game(words):
    """Play one word, from the two questions to the score."""
    word = pick_word(words)
    misses_left = ask_number('Misses allowed: ', __FEWEST_MISSES__, __MOST_MISSES__)
    guessed = []
    while misses_left > 0:
        show_game(word, guessed, misses_left)
        letter = ask_letter(guessed)
        # Remember the letter. A miss costs one.


def main():
    words = read_words('lowerwords.txt')
    play_game(words)


if __name__ == '__main__':
    main()
