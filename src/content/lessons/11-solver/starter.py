LETTER_ORDER = 'etaoinshrdlcumwfgypbvkjxqz'


def matching_words(words, pattern, guessed_letters):
    """Return the words that fit a pattern such as '_pp__', in order."""
    pass


def best_letter(candidates, guessed_letters):
    """Return the unguessed letter that is in the most candidates."""
    pass


if __name__ == '__main__':
    candidates = matching_words(['cat', 'cot', 'dog', 'tot'], '__t', ['t'])
    print(candidates)
    print(best_letter(candidates, ['t']))
