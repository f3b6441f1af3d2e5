import random


def read_words(path):
    with open(path) as file:
        return [line.strip() for line in file]


def ask_number(prompt, low, high):
    while True:
        answer = input(prompt).strip()
        if answer.isdecimal() and low <= int(answer) <= high:
            return int(answer)
        print('Type a whole number from', low, 'to', high)


def play(words):
    while True:
        length = ask_number('Word length: ', 3, 8)
        pool = [word for word in words if len(word) == length]
        if pool:
            break
        print('No word has that length.')
    left = ask_number('Misses allowed: ', 3, 10)
    word = random.choice(pool)
    guessed = []
    while left > 0:
        print(' '.join(letter if letter in guessed else '_' for letter in word))
        print('Guessed:', ', '.join(sorted(guessed)))
        print('Misses left:', left)
        guess = input('Guess a letter: ').strip().lower()
        if len(guess) != 1 or not guess.isalpha():
            print('One letter, please.')
            continue
        if guess in guessed:
            print('You tried that.')
            continue
        guessed.append(guess)
        if guess in word:
            print('Good guess!')
        else:
            print('Not there.')
            left -= 1
        if all(letter in guessed for letter in word):
            print('You win!')
            return 10 + left
    print('You lose. The word was', word)
    return 0


def main():
    words = read_words('lowerwords.txt')
    while True:
        print('Score:', play(words))
        if input('Play again? (y/n) ').lower() != 'y':
            break


main()
