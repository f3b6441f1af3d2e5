import random


def choose_word():
    with open('lowerwords.txt') as file:
        word = random.sample(file.read().split(), 1)[0]
    return [word, list(dict.fromkeys(word))]


def display_word(word, letters):
    return str([letter if letter in letters else '_' for letter in word])


while True:
    word, needed = choose_word()
    seen = []
    misses = 0
    print(display_word(word, seen))
    while needed and misses < 6:
        guess = input().lower()
        if len(guess) != 1 or guess not in 'abcdefghijklmnopqrstuvwxyz' or guess in seen:
            print('?')
            continue
        seen.append(guess)
        if guess in needed:
            needed.remove(guess)
            print(':)', display_word(word, seen))
        else:
            misses += 1
            print(':(')
    print(':-O ' + word if needed else ':-D')
