scores = [7, 11, 9, 5, 26, 8]


def score_rows(scores):
    """Return one dict for each turn, with its round, player and score."""
    pass


def rows_to_plot():
    """The page draws whatever this returns."""
    return score_rows(scores)


if __name__ == '__main__':
    print(rows_to_plot())
