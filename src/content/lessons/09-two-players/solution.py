def count_letter(word, letter):
    """Return how many times the letter occurs in the word."""
    count = 0
    for place in word:
        if place == letter:
            count += 1
    return count


def turn_score(solved, letter_guesses):
    """Return the letter guesses for a solved word, and __LOST_SCORE__ for a lost one."""
    if solved:
        return letter_guesses
    return __LOST_SCORE__


def totals(scores):
    """Return [Player 1's total, Player 2's total]. The turns alternate."""
    result = [0, 0]
    for turn, score in enumerate(scores):
        result[turn % 2] += score
    return result


if __name__ == '__main__':
    print(count_letter('scissors', 's'))
    print(turn_score(True, 7), turn_score(False, 3))
    print(totals([7, 26, 9, 5]))
