import random
import matplotlib.pyplot as plt

BANK = ['pencil', 'eraser', 'notebook', 'ruler', 'backpack', 'scissors',
        'crayon', 'marker', 'stapler', 'calculator', 'folder', 'glue']


def ask_letter(guessed):
    while True:
        letter = input('Guess a letter: ').strip().lower()
        if len(letter) != 1 or not letter.isalpha():
            print('Invalid input. Please guess a single letter.')
        elif letter in guessed:
            print('You already guessed that letter!')
        else:
            return letter


def play_turn(player, word):
    print(f"Player {player}'s turn. The theme is school supplies.")
    guessed = []
    tries = 0
    while tries < 3:
        letter = ask_letter(guessed)
        guessed.append(letter)
        count = word.count(letter)
        if count > 0:
            print(f'{letter} is in the word {count} time(s).')
        else:
            print(f'{letter} is not in the word.')
        if input('Do you want to guess the word? (yes/no) ').strip().lower() == 'yes':
            tries += 1
            if input('Your word: ').strip().lower() == word:
                print(f'Congratulations, Player {player} guessed the word')
                print(f'It took {len(guessed)} letter guesses and {tries} word guesses.')
                return len(guessed)
            print('Wrong word guess')
    print('The word was', word)
    return 26


def plot(scores):
    rounds = range(1, len(scores[1]) + 1)
    plt.bar([r - 0.2 for r in rounds], scores[1], 0.4, label='Player 1')
    plt.bar([r + 0.2 for r in rounds], scores[2], 0.4, label='Player 2')
    plt.legend()
    plt.show()


def main():
    words = BANK[:]
    random.shuffle(words)
    scores = {1: [], 2: []}
    player = 1
    while words:
        score = play_turn(player, words.pop())
        scores[player].append(score)
        print(f'Score: {score}. Total: {sum(scores[player])}.')
        player = 3 - player
    print('There are no more words left to guess, game over!')
    first, second = sum(scores[1]), sum(scores[2])
    print('Player 1 total:', first)
    print('Player 2 total:', second)
    if first != second:
        print('Player', 1 if first < second else 2, 'wins!')
    plot(scores)


main()
