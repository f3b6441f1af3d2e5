import random

words = ['apple', 'banana', 'orange', 'grape', 'kiwi']
guessed_letters = []
correct_letters = []
word_letters = []
attempts = __ATTEMPTS__


def choose_word():
    """Return a random word and a list of its letters, each one once."""
    pass


def display_word(word, correct_guesses):
    """Return the word with '__BLANK__' for each letter not yet guessed."""
    pass


def hangman():
    # 1. Choose a word
    word, word_letters = choose_word()

    print('Welcome to Hangman!\n\n')

    # 2. Display blanks
    display_word(word, guessed_letters)

    # 5. Repeat
    while attempts > 0:
        # 3. Guess a letter
        guess = input('Guess a letter: ').lower()

        # Refuse anything but one new letter, then remember it.

        # 4. Check the guess
        # A hit joins correct_letters. A miss costs an attempt.

        display_word(word, guessed_letters)

        # Leave the loop when every letter is found.
        pass

    # 6. End game
    # Congratulate a winner. Tell a loser the word.


if __name__ == '__main__':
    hangman()
