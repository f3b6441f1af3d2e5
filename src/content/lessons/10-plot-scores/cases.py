# Two rows first: most mistakes show there, and a short list is easy to compare by eye.
MATCHES = [
    [7, 26],
    [7, 26, 9, 5],
    [4, 4, 4, 9, 4],
    [3],
    [],
    [12, 1, 26, 26, 8, 12, 2],
    [9, 14, 5, 26, 11, 3, 20, 7, 7, 16, 1, 10],
]

cases = [f'score_rows({scores})' for scores in MATCHES]
