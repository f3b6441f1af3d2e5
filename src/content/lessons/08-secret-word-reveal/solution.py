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


if __name__ == '__main__':
    words = read_words('lowerwords.txt')
    length = ask_number('Word length: ', __SHORTEST__, __LONGEST__)
    misses = ask_number('Misses allowed: ', __FEWEST_MISSES__, __MOST_MISSES__)
    print(len(words_of_length(words, length)), 'words to pick from')
    print('Best possible score:', score(True, misses))
