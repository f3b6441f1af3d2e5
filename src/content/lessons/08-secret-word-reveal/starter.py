def read_words(path):
    """Return the words in a file that has one on each line."""
    with open(path, encoding='utf-8') as file:
        return file.read().split()


def words_of_length(words, length):
    """Return the words that have exactly this many letters, in order."""
    found = []
    for word in words:
        pass  # Gap 1: keep the word if it is the right length.
    return found


def ask_number(prompt, low, high):
    """Ask until the answer is a whole number from low to high."""
    while True:
        answer = input(prompt).strip()
        # Gap 2: if the answer is good, return it as an int.
        print('Type a whole number from', low, 'to', high)


def score(won, misses_left):
    """Return 10 plus the misses left for a win, and 0 for a loss."""
    pass  # Gap 3


if __name__ == '__main__':
    words = read_words('lowerwords.txt')
    length = ask_number('Word length: ', __SHORTEST__, __LONGEST__)
    misses = ask_number('Misses allowed: ', __FEWEST_MISSES__, __MOST_MISSES__)
    print(len(words_of_length(words, length)), 'words to pick from')
    print('Best possible score:', score(True, misses))
