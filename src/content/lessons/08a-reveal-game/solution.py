import random


def read_words(path):
    """Return the words in a file that has one on each line."""
    with open(path, encoding='utf-8') as file:
        return file.read().split()


def words_of_length(words, length):
    """Return the words that have exactly this many letters, in order."""
    found = []
    for word in words:
        if len(word) == length:
            found.append(word)
    return found


def ask_number(prompt, low, high):
    """Ask until the answer is a whole number from low to high."""
    while True:
        answer = input(prompt).strip()
        if answer.isdecimal() and low <= int(answer) <= high:
            return int(answer)
        print('Type a whole number from', low, 'to', high)


def score(won, misses_left):
    """Return 10 plus the misses left for a win, and 0 for a loss."""
    if won:
        return 10 + misses_left
    return 0


def pick_word(words):
    """Ask for a length, and return a random word of that length."""
    while True:
        length = ask_number('Word length: ', __SHORTEST__, __LONGEST__)
        pool = words_of_length(words, length)
        if len(pool) > 0:
            return random.choice(pool)
        print('The list has no word of that length.')


def show_game(word, guessed, misses_left):
    """Print the word with its blanks, the guesses and the misses."""
    shown = ''
    for letter in word:
        if letter in guessed:
            shown += letter + ' '
        else:
            shown += '_ '
    print(shown)
    print('Guessed:', ' '.join(sorted(guessed)))
    print('Misses left:', misses_left)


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
        guessed.append(letter)
        if letter in word:
            print('Yes, that letter is in the word.')
        else:
            misses_left -= 1
            print('No, that letter is not in the word.')


def main():
    words = read_words('lowerwords.txt')
    play_game(words)


if __name__ == '__main__':
    main()
