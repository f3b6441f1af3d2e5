import random

words = ['apple', 'banana', 'orange', 'grape', 'kiwi']
guessed_letters = []
correct_letters = []
word_letters = []
attempts = __ATTEMPTS__


def choose_word():
    """Return a random word and a list of its letters, each one once."""
    word = random.choice(words)
    letters = []
    for letter in word:
        if letter not in letters:
            letters.append(letter)
    return word, letters


def display_word(word, correct_guesses):
    """Return the word with '__BLANK__' for each letter not yet guessed."""
    shown = ''
    for letter in word:
        if letter in correct_guesses:
            shown += letter
        else:
            shown += '__BLANK__'
    return shown


def hangman():
    global attempts

    # 1. Choose a word
    word, word_letters = choose_word()

    print('Welcome to Hangman!\n\n')

    # 2. Display blanks
    print(display_word(word, guessed_letters))

    # 5. Repeat
    while attempts > 0:
        # 3. Guess a letter
        guess = input('Guess a letter: ').lower()

        # Refuse anything but one new letter, then remember it.
        if len(guess) != 1:
            print('Type exactly one letter.')
            continue
        if not guess.isalpha():
            print('That is not a letter.')
            continue
        if guess in guessed_letters:
            print('You already guessed that letter.')
            continue
        guessed_letters.append(guess)

        # 4. Check the guess
        # A hit joins correct_letters. A miss costs an attempt.
        if guess in word:
            correct_letters.append(guess)
            print('Good guess!')
        else:
            attempts -= 1
            print('Not in the word. Attempts left:', attempts)

        print(display_word(word, guessed_letters))

        # Leave the loop when every letter is found.
        pass

    # 6. End game
    # Congratulate a winner. Tell a loser the word.


if __name__ == '__main__':
    hangman()
