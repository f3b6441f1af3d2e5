LETTER_ORDER = 'etaoinshrdlcumwfgypbvkjxqz'


def matching_words(words, pattern, guessed_letters):
    """Return the words that fit a pattern such as '_pp__', in order."""
    found = []
    for word in words:
        shown = ''
        for letter in word:
            shown += letter if letter in guessed_letters else '_'
        if shown == pattern:
            found.append(word)
    return found


def best_letter(candidates, guessed_letters):
    """Return the unguessed letter that is in the most candidates."""
    best, best_count = None, -1
    for letter in LETTER_ORDER:
        if letter in guessed_letters:
            continue
        count = sum(letter in word for word in candidates)
        if count > best_count:
            best, best_count = letter, count
    return best


if __name__ == '__main__':
    candidates = matching_words(['cat', 'cot', 'dog', 'tot'], '__t', ['t'])
    print(candidates)
    print(best_letter(candidates, ['t']))
