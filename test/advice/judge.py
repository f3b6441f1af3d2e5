"""Says what is wrong with a lesson's file, or prints nothing. It shares no code with the checker.

Run it as `python3 judge.py LESSON < FILE`. It forces the secret word, and plays in English.
"""

import ast
import io
import random
import re
import sys
from contextlib import suppress
from types import SimpleNamespace

LESSON = sys.argv[1]
SOURCE = sys.stdin.read()
STAGES = ['choose-word', 'display-word', 'validate-guess', 'check-guess', 'game-loop', 'end-game']
BAD_ENTRIES = ['', 'ab', 'xyz', '7', '?', ' ', '~']
MISSES = list('zxqjfw')
PRAISE = r'congrat|you win|you won|well done'
GOOD = PRAISE + r'|good|\bcorrect|\byes\b'
BAD = r'wrong|incorrect|\bnot in|sorry|\blos[et]\b|out of'


class Waiting(BaseException):
    pass


def load(word, lines=(), name='__main__'):
    """Gives the names, the text before each question and after the last, and whether it ended."""
    tree = ast.parse(SOURCE)
    for node in tree.body if word else ():
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.List):
            for item in node.value.elts:
                item.value = word
    turns, answers = [''], iter(lines)

    def show(*values, sep=' ', end='\n'):
        turns[-1] += sep.join(map(str, values)).lower() + end

    def ask(prompt=''):
        answer = next(answers, None)
        if answer is None:
            raise Waiting
        turns.append('')
        return answer

    names = {'__name__': name, 'print': show, 'input': ask}
    names['open'] = lambda *_, **__: io.StringIO(f'{word}\n')
    try:
        with suppress(SystemExit):
            exec(compile(tree, 'game', 'exec'), names)
    except Waiting:
        return names, turns, False
    return names, turns, True


def mask(word, letters):
    return ''.join(letter if letter in letters else '_' for letter in word)


def has_board(text, word, letters):
    return mask(word, letters) in text.replace(' ', '').replace('-', '_')


def words_of(text):
    """Without boards, numbers and echoes of a letter."""
    return [each for each in re.findall(r'[a-z_-]{2,}', text) if each.isalpha()]


def leaks(text, word):
    singles = set(re.findall(r'(?<![a-z_-])[a-z](?![a-z_-])', text))
    return word in text or singles >= set(word)


def judge_functions(stage):
    names, picks = load(None, name='game')[0], set()
    for seed in range(30):
        random.seed(seed)
        word, letters = names['choose_word']()
        assert sorted(letters) == sorted(set(word)), 'choose_word gives the wrong letters'
        picks.add(word)
    assert len(picks) > 2, 'choose_word does not vary'
    for letters in ['', 'e', 'pez', 'rep'] if stage > 0 else ():
        shown = names['display_word']('pepper', list(letters))
        assert shown.replace(' ', '').replace('-', '_') == mask('pepper', letters), 'a wrong board'


def judge_play(word, opening=(), stage=5):
    def play(lines):
        _, turns, is_over = load(word, [*opening, *lines])
        return turns[len(opening) :], is_over

    letters = list(dict.fromkeys(word))
    (start, hit, miss), _ = play([letters[0], MISSES[0]])
    assert has_board(start, word, ''), 'no blanks at the start'
    assert not leaks(start + hit + miss, word), 'the word is given away'
    if stage < 2:
        return
    for entry in [*BAD_ENTRIES, letters[0]]:
        reply = words_of(play([letters[0], entry])[0][2])
        assert reply and reply not in (words_of(hit), words_of(miss)), f'{entry!r} is not refused'
    _, first, second = play(['ab', 'ab'])[0]
    assert first == second, 'a refused guess is remembered'
    if stage < 3:
        return
    assert has_board(hit, word, letters[0]), 'a hit is not shown'
    assert words_of(hit) and words_of(miss) not in ([], words_of(hit)), 'a reply is missing'
    assert not re.search(f'{BAD}|{PRAISE}', hit), 'a hit gets the wrong reply'
    assert not re.search(GOOD, miss), 'a miss gets the wrong reply'
    assert has_board(play([letters[0].upper()])[0][1], word, letters[0]), 'a capital is no hit'
    losing = [letters[0], *BAD_ENTRIES, letters[0], MISSES[0], *MISSES]
    closing = ['no'] if opening else []
    lost, is_over = play([*losing, *closing])
    assert len(lost) > len(losing) and (is_over or opening), 'six misses do not end the game'
    if stage < 4:
        return
    winning = [MISSES[0], *reversed(letters)]
    won, is_over = play([*winning, *closing])
    assert len(won) > len(winning) and is_over, 'the last letter does not end the game'
    if stage < 5:
        return
    win, loss = won[len(winning)], lost[len(losing)]
    assert set(words_of(win)) - set(words_of(hit)) - {word}, 'a win gets no message'
    assert not re.search(BAD, win), 'a winner is told of a loss'
    assert word in loss and not re.search(PRAISE, loss), 'a loser gets the wrong ending'


def judge_word_guesses():
    _, turns, _ = load('pepper', ['p', 'yes', 'salt', 'z', 'yes', 'pepper'])
    assert '3' in turns[1], 'a wrong count'
    assert turns[3] and not re.search(GOOD, turns[3]), 'a wrong word is called right'
    assert turns[6] and not re.search(BAD, turns[6]), 'the right word is called wrong'


def judge_bars():
    bars = []

    class Plot:
        def bar(self, places, heights, width=0.8, **_):
            bars.extend((place, width, high) for place, high in zip(places, heights, strict=True))

        def __getattr__(self, _):
            return lambda *_, **__: None

    sys.modules['matplotlib'] = SimpleNamespace(pyplot=Plot())
    sys.modules['matplotlib.pyplot'] = Plot()
    names = load(None, name='game')[0]
    names['draw_bars'](names['score_rows']([7, 26, 9, 5]))
    bars.sort()
    assert [high for _, _, high in bars] in ([7, 26, 9, 5], [26, 7, 5, 9]), 'the wrong bars'
    for (place, width, _), (other, _, _) in zip(bars, bars[1:], strict=False):
        assert other - place > width - 0.01, 'one bar hides another'


def judge():
    if LESSON in STAGES:
        stage = STAGES.index(LESSON)
        judge_functions(stage)
        for word in ['pepper', 'lemon'] if stage > 0 else ():
            judge_play(word, stage=stage)
    elif LESSON in ('reveal-game', 'reveal-again'):
        judge_play('pepper', ['6', '6'], 5 if LESSON == 'reveal-again' else 1)
    elif LESSON == 'guess-the-word':
        judge_word_guesses()
    elif LESSON == 'draw-the-bars':
        judge_bars()
    else:
        print('nothing here can judge this lesson')


try:
    judge()
except Exception as error:
    print(repr(error))
