def count_letter(word, letter):
    """Return how many times the letter occurs in the word."""
    pass


def turn_score(solved, letter_guesses):
    """Return the letter guesses for a solved word, and __LOST_SCORE__ for a lost one."""
    pass


def totals(scores):
    """Return [Player 1's total, Player 2's total]. The turns alternate."""
    pass


if __name__ == '__main__':
    print(count_letter('scissors', 's'))
    print(turn_score(True, 7), turn_score(False, 3))
    print(totals([7, 26, 9, 5]))
