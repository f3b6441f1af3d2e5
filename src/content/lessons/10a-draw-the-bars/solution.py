import random

THEME = __THEME__
WORDS = __BANK__
ROUNDS = __ROUNDS__


def score_rows(scores):
    """Return one dict for each turn, with its round, player and score."""
    rows = []
    for turn, score in enumerate(scores):
        rows.append({
            'round': turn // 2 + 1,
            'player': f'Player {turn % 2 + 1}',
            'score': score,
        })
    return rows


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


def ask_letter(guessed):
    """Ask until the answer is one new letter, and return it."""
    while True:
        letter = input('Guess a letter: ').strip().lower()
        if len(letter) != 1 or not letter.isalpha():
            print('Invalid input. Please guess a single letter.')
        elif letter in guessed:
            print('You already guessed that letter!')
        else:
            return letter


def try_letter(word, guessed):
    """Take one letter, and say how many times it is in the word."""
    letter = ask_letter(guessed)
    guessed.append(letter)
    count = count_letter(word, letter)
    if count == 0:
        print(f'{letter} is not in the word.')
    else:
        print(f'{letter} is in the word {count} time(s).')


def play_turn(player, word):
    """Play one word, and return its score."""
    print(f"Player {player}'s turn. The theme is {THEME}.")
    guessed = []
    tries = 0
    while tries < 3:
        if len(guessed) < 26:
            try_letter(word, guessed)
        answer = input('Do you want to guess the word? (yes/no) ')
        if answer.strip().lower() != 'yes':
            continue
        tries += 1
        if input('Guess the word: ').strip().lower() == word:
            print(f'Congratulations, Player {player} guessed the word.')
            print(f'Letter guesses: {len(guessed)}. Word guesses: {tries}.')
            return turn_score(True, len(guessed))
        print('Wrong word guess')
    print('No tries are left. The word was', word)
    return turn_score(False, len(guessed))


def draw_bars(rows):
    """Draw two bars for each round."""
    import matplotlib.pyplot as plt

    for player, shift in [('Player 1', -0.2), ('Player 2', 0.2)]:
        places = []
        heights = []
        for row in rows:
            if row['player'] == player:
                places.append(row['round'] + shift)
                heights.append(row['score'])
        plt.bar(places, heights, width=0.4, label=player)
    plt.title('Scores by round (lower is better)')
    plt.xlabel('Round')
    plt.ylabel('Score')
    plt.legend()
    plt.show()


def print_bars(rows):
    """Print a bar of # signs for each turn."""
    for row in rows:
        bar = '#' * row['score']
        print('Round', row['round'], row['player'], bar, row['score'])


def play_match():
    """Play every turn, and show the result."""
    scores = []
    for turn, word in enumerate(random.sample(WORDS, 2 * ROUNDS)):
        player = turn % 2 + 1
        score = play_turn(player, word)
        scores.append(score)
        total = totals(scores)[player - 1]
        print(f'Player {player} scores {score}, for a total of {total}.')
    first, second = totals(scores)
    print('There are no more words left to guess, game over!')
    print(f'Player 1 has {first}. Player 2 has {second}.')
    try:
        draw_bars(score_rows(scores))
    except ImportError:
        print_bars(score_rows(scores))


if __name__ == '__main__':
    play_match()
