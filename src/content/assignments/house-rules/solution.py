"""Write play(word), which plays one game of Hangman and returns the score.

The player has 6 lives, and sees the word's blanks and the lives left before each guess. A miss
costs 1 life, a wrong vowel 2, and a repeat 1. Anything but one letter is refused at no cost, and a
capital counts as its small letter. A win prints and returns 10 for each life left. A loss shows
the word and returns 0. Running the file plays a random word from WORDS.
"""

import random

WORDS = ['apple', 'banana', 'kiwi']


def play(word):
    lives = 6
    guessed = []
    while lives > 0:
        print(' '.join(letter if letter in guessed else '_' for letter in word))
        print('Lives left:', lives)
        guess = input('Guess a letter: ').lower()
        if len(guess) != 1 or not guess.isalpha():
            print('Type one letter.')
            continue
        if guess in guessed:
            print('You already tried that.')
            lives -= 1
        elif guess in word:
            print('Yes, it is there.')
        else:
            print('No, it is not there.')
            lives -= 2 if guess in 'aeiou' else 1
        guessed.append(guess)
        if all(letter in guessed for letter in word):
            print('You win! Your score is', 10 * lives)
            return 10 * lives
    print('You lose. The word was', word)
    return 0


if __name__ == '__main__':
    play(random.choice(WORDS))
