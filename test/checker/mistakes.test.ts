import { expect, test } from 'vitest';
import {
  checkHangman,
  programFrom,
  checksThat,
  context,
  edited,
  lessonFile,
  mistakesIn,
  type Edit,
} from './support.ts';

const MODEL = lessonFile('end-game', 'solution');

const LIST = /^words = .*/m;
const PICK = 'random.choice(words)';
const WIN_TEST = 'len(correct_letters) == len(word_letters)';
const DISPLAY_BODY = /shown = ''[^]*?return shown/;
const PRAISE: Edit = ["'Good guess!'", "random.choice(['Nice', 'Great', 'Super', 'Yes'])"];

const never = (test: string): Edit => [`if ${test}:`, 'if False:'];
const silenced = (start: string): Edit => [new RegExp(`print\\('${start}.*`), 'pass'];

// What was done to the model answer, its one diagnosis, and the checks that fail.
const MISTAKES: [string, string, string, ...Edit[]][] = [
  [
    'pass left in',
    'choose-word-returns-none',
    'runs choose-word',
    ['return word, letters', 'pass'],
  ],
  ['no global', 'global-assigned', 'runs', ['global attempts', 'pass']],
  [
    'result never printed',
    'mask-never-printed',
    'opening-blanks',
    [/print\((display_word.*)\)/g, '$1'],
  ],
  ['printed inside', 'display-word-prints', 'display-word', ['return shown', 'print(shown)']],
  ['word alone', 'choose-word-alone', 'runs choose-word', ['return word, letters', 'return word']],
  [
    'word alone, game adapted',
    'choose-word-alone',
    'choose-word',
    ['return word, letters', 'return word'],
    ['word, word_letters = choose_word()', 'word = choose_word()\n    word_letters = set(word)'],
  ],
  ['renamed choose_word', 'choose-word-missing', 'choose-word', [/choose_word/g, 'pick']],
  ['renamed display_word', 'display-word-missing', 'display-word', [/display_word/g, 'show']],
  [
    'pair swapped',
    'choose-word-misshapen',
    'choose-word',
    ['return word, letters', 'return letters, word'],
    ['word, word_letters = c', 'word_letters, word = c'],
  ],
  [
    'duplicates',
    'duplicate-letters',
    'choose-word',
    ['return word, letters', 'return word, list(word)'],
  ],
  [
    'letters kept between calls',
    'wrong-letters',
    'choose-word',
    ['    letters = []', '    letters = word_letters'],
  ],
  [
    'no validation',
    'length-not-checked',
    'invalid-guess',
    never('len(guess) != 1'),
    never('not guess.isalpha()'),
  ],
  [
    'no length test, random praise',
    'length-not-checked',
    'invalid-guess',
    never('len(guess) != 1'),
    PRAISE,
  ],
  ['isalpha not called', 'letter-not-checked', 'invalid-guess', ['isalpha()', 'isalpha']],
  ['silent refusal', 'letter-not-checked', 'invalid-guess', silenced('That is not')],
  ['no continue', 'missing-continue', 'invalid-guess', [/(not a letter.*)\s+continue/, '$1']],
  [
    'no continue on a repeat',
    'missing-continue',
    'repeated-guess',
    [/(already.*)\s+continue/, '$1'],
  ],
  ['refusal charged', 'refusal-costs', 'invalid-guess', [/(not a letter.*)/, '$1; attempts -= 1']],
  [
    'break for continue',
    'refusal-ends-game',
    'invalid-guess',
    [/(not a letter.*\s+)continue/, '$1break'],
  ],
  ['hit silent', 'hit-not-announced', 'hit', silenced('Good guess')],
  ['miss silent', 'miss-not-announced', 'miss', silenced('Not in the word')],
  [
    'repeated miss charged',
    'repeated-miss',
    'repeated-guess',
    ['if guess in guessed_letters', 'if guess in correct_letters'],
  ],
  [
    'repeated hit new',
    'repeated-hit',
    'repeated-guess',
    ['if guess in guessed_letters', 'if guess in guessed_letters and guess not in word'],
  ],
  [
    'repeated hit new, random praise',
    'repeated-hit',
    'repeated-guess',
    ['if guess in guessed_letters', 'if guess in guessed_letters and guess not in word'],
    [WIN_TEST, 'set(correct_letters) == set(word)'],
    PRAISE,
  ],
  ['no lower', 'capital-differs', 'letter-case', ['.lower()', '']],
  ['lower dropped', 'capital-differs', 'letter-case', ['.lower()', '\n        guess.lower()']],
  ['capitals only', 'capital-differs', 'letter-case', ['.lower()', ''], [PICK, `${PICK}.upper()`]],
  ['word not shown', 'word-not-shown', 'loss', ["was', word", "was {word}'"]],
  [
    'no opening blanks',
    'no-opening-blanks',
    'opening-blanks',
    [/^ {4}print\(display_word.*/m, "    print('-' * 5, '=' * 6, '*' * 4)"],
  ],
  ['debugging print', 'secret-printed', 'secret-kept', ['    # 5. Repeat', '    print(word)']],
  [
    'debugging print in choose_word',
    'secret-printed',
    'secret-kept',
    ['return word, letters', "print('DEBUG', word)\n    return word, letters"],
  ],
  [
    'hits cost',
    'hit-costs',
    'hit',
    ["print('Good guess!')", "print('Good guess!'); attempts -= 1"],
  ],
  ['looks in the list', 'hit-played-as-miss', 'hit', ['if guess in word:', 'if guess in words:']],

  [
    'only the last guess remembered',
    'repeated-miss',
    'repeated-guess',
    ['in guessed_letters:', 'in guessed_letters[-1:]:'],
  ],
  [
    'hits refill',
    'hit-costs',
    'hit',
    ["print('Good guess!')", "print('Good guess!'); attempts = 6"],
  ],
  ['one too many', 'wrong-attempts', 'loss', [/attempts > 0/g, 'attempts >= 0']],
  ['one too few', 'wrong-attempts', 'loss', [/attempts > 0/g, 'attempts > 1']],
  ['misses are free', 'miss-is-free', 'miss', ['attempts -= 1', 'attempts - 1']],
  ['misses cost two', 'miss-costs-more', 'miss', ['attempts -= 1', 'attempts -= 2']],
  [
    'q quits',
    'letter-singled-out',
    'miss',
    ['        # Refuse', "        if guess == 'q':\n            return\n        # Refuse"],
  ],
  [
    'an alphabet with no t',
    'letter-singled-out',
    'miss',
    ['not guess.isalpha()', "guess not in 'abcdefghijklmnopqrsuvwxyz'"],
  ],
  ['never lost', 'never-lost', 'loss', ['while attempts > 0', 'while True']],
  ['no break', 'win-never-ends', 'win', ['            break', "            print('You won')"]],
  ['break misplaced', 'ends-early', 'win', [`if ${WIN_TEST}:`, 'if True:']],
  [
    'first occurrence',
    'first-occurrence-only',
    'display-word',
    [
      DISPLAY_BODY,
      "return ''.join(x if x in correct_guesses and word.find(x) == i else '-' for i, x in enumerate(word))",
    ],
  ],
  [
    'return in the loop',
    'return-inside-loop',
    'display-word',
    ['    return shown', '        return shown'],
  ],
  [
    'mask inverted',
    'display-word-wrong',
    'display-word',
    ['letter in correct_guesses', 'letter not in correct_guesses'],
  ],
  [
    'earlier hits lost',
    'hits-forgotten',
    'hit',
    [/^( {8}print\(display_word\(word, )guessed_letters/m, '$1[guess]'],
  ],
  ['mask not redrawn', 'hit-not-shown', 'hit', [/^ {8}print\(display_word.*/m, '']],
  [
    'win test on all guesses',
    'win-needs-no-miss',
    'win',
    [WIN_TEST, 'set(guessed_letters) == set(word)'],
  ],
  ['win test in order', 'win-needs-order', 'win', [WIN_TEST, 'correct_letters == word_letters']],
  [
    'win test on the length',
    'win-counts-doubles',
    'win',
    [WIN_TEST, 'len(correct_letters) == len(word)'],
  ],
  [
    'win test counts misses',
    'win-counts-misses',
    'win',
    [WIN_TEST, 'len(guessed_letters) == len(word_letters)'],
  ],
  [
    'every turn costs',
    'hit-costs',
    'hit',
    ['attempts -= 1', 'pass'],
    ['.lower()', '.lower()\n        attempts -= 1'],
    ['    if attempts > 0:', `    if ${WIN_TEST}:`],
  ],
  ['win silent, random praise', 'win-not-announced', 'win', silenced('Congratulations'), PRAISE],
  [
    'win silent, play again',
    'win-not-announced',
    'win',
    silenced('Congratulations'),
    [/$/, "    input('Again? ')"],
  ],
  ['win silent', 'win-not-announced', 'win', silenced('Congratulations')],
  [
    'loser congratulated',
    'endings-alike',
    'loss',
    ['    if attempts > 0:', '    if attempts >= 0:'],
  ],
  [
    'remembered too soon',
    'every-letter-refused',
    'repeated-guess',
    ['.lower()', '.lower()\n        guessed_letters.append(guess)'],
  ],
  ['any miss loses', 'endings-alike', 'win', ['    if attempts > 0:', '    if attempts == 6:']],
  ['Kiwi', 'unguessable-word', 'choose-word', ["'kiwi'", "'Kiwi'"]],
  ['ice cream', 'unguessable-word', 'choose-word', ["'kiwi'", "'ice cream'"]],
  ['every word in capitals', 'unguessable-word', 'choose-word', [PICK, `${PICK}.upper()`]],
  ['every word with a capital', 'unguessable-word', 'choose-word', [PICK, `${PICK}.title()`]],
  [
    'randint too far',
    'pick-past-end',
    'runs choose-word',
    [PICK, 'words[random.randint(0, len(words))]'],
    [LIST, "words = ['apple', 'grape']"],
  ],
  [
    'picked twice',
    'picked-twice',
    'win',
    [
      'word, word_letters = choose_word()',
      'word, word_letters = choose_word()[0], choose_word()[1]',
    ],
  ],
  ['a blank too many', 'display-word-wrong', 'display-word', ["shown = ''", "shown = '-'"]],
  [
    'a test word left in',
    'pick-ignored',
    'choose-word',
    ['    # 2. Display blanks', "    word, word_letters = 'lemon', 'lemon'"],
  ],
  [
    'a test word from the list',
    'pick-ignored',
    'choose-word',
    ['    # 2. Display blanks', "    word, word_letters = 'banana', 'ban'"],
  ],
  ['first word', 'same-word', 'choose-word', [PICK, 'words[0]']],
  [
    'a fault that needs a long game',
    'mixed-game',
    'hit',
    [
      'guessed_letters.append(guess)',
      'guessed_letters.append(guess)\n        if guess in word and attempts == 3:\n            guessed_letters.pop()',
    ],
  ],
  ['game never started', 'never-asks', 'runs', [/^ {4}hangman\(\)/m, '    hangman']],
  ['no global, behind a name', 'global-assigned', 'runs', ['global attempts', "input('Name? ')"]],
  [
    'error after asking again',
    'error',
    'runs',
    [/guess = input.*/, 'guess = ask()'],
    [
      'def hangman',
      "def ask():\n    guess = input().lower()\n    if len(guess) == 1 and guess.isalpha():\n        return guess\n    print('?')\n    ask()\n\ndef hangman",
    ],
  ],
  ['error on any guess', 'error', 'runs', ['.lower()', '.lowr()']],
  ['missing colon', 'syntax-error', 'runs', ['else:', 'else']],
  ['error on a loss', 'error', 'runs', ["was', word", "was' + attempts"]],
  ['error on an empty line', 'error', 'runs', ['.lower()', '.lower()\n        guess[0]']],
];

test.each(MISTAKES)('%s is %s', async (_, mistake, failing, ...edits) => {
  const source = edited(MODEL, ...edits);
  const report = await checkHangman(source);
  expect(mistakesIn(report)).toEqual([mistake]);
  expect(checksThat('fail', report).join(' ')).toBe(failing);

  // The replay shows what the evidence does.
  const { evidence } = report.faults[0]!;
  const [replayed] = await context.run([
    { ...evidence.replay, program: programFrom(source), files: context.files },
  ]);
  const events = evidence.call ? replayed!.calls.at(-1)!.events : replayed!.events;
  expect(events.slice(events.length - evidence.events.length)).toEqual(evidence.events);
});

test('two causes get two diagnoses, the earlier lesson first', async () => {
  const source = edited(MODEL, ["was', word", "was'"], ['.lower()', '']);
  expect(mistakesIn(await checkHangman(source, context))).toEqual([
    'capital-differs',
    'word-not-shown',
  ]);
});

test('the game is still judged when choose_word has another name', async () => {
  const source = edited(MODEL, [/choose_word/g, 'pick'], silenced('Good guess'));
  const report = await checkHangman(source, context);
  expect(mistakesIn(report)).toEqual(['hit-not-announced', 'choose-word-missing']);
});

test('a fault carries its game, the turn that went wrong and its lesson', async () => {
  const source = edited(MODEL, [LIST, "words = ['apple', 'fig']"], silenced('Good guess'));
  const [fault] = (await checkHangman(source, context)).faults;
  expect(fault).toMatchObject({
    check: 'hit',
    cure: 'hit.announced',
    expected: '`p` is in the word, so the program should say so.',
    evidence: {
      game: { word: 'apple', guesses: ['p'] },
      events: [{ answer: 'p' }, { text: '-pp--\n' }, { answer: null }],
      replay: { lines: ['p'] },
    },
  });
});

test('a guess that costs an attempt is shown at its own turn', async () => {
  const source = edited(MODEL, [/(not a letter.*)/, '$1; attempts -= 1']);
  const [fault] = (await checkHangman(source, context)).faults;
  expect(fault!.evidence.game!.guesses.slice(1)).toEqual(['7']);
  expect(fault!.expected).toBe(
    "The guess `'7'` should cost nothing, but after it the game allowed 5 misses, not 6.",
  );
});

test('hits and misses that are swapped are the first fault', async () => {
  const report = await checkHangman(edited(MODEL, ['if guess in word:', 'if guess not in word:']));
  expect(mistakesIn(report)[0]).toBe('replies-swapped');
});

test.each([
  ['loss', /^ {4}else:\n {4}(?= {4}print\('You are out)/m, ''],
  ['win', /^ {4}if attempts > 0:\n {4}(.*)\n {4}else:/m, '$1\n    if attempts == 0:'],
])(
  'a %s message that both endings print fails, or is unchecked in Spanish',
  async (id, from, to) => {
    const source = edited(MODEL, [from, to]);
    expect(mistakesIn(await checkHangman(source))).toEqual(['ending-opposite']);
    const spanish = edited(
      source,
      [/Congratulations.*!/, 'Ganaste'],
      ['You are out of attempts', 'Perdiste'],
    );
    const report = await checkHangman(spanish);
    expect(report.verdict).toBe('unchecked');
    expect(checksThat('unchecked', report)).toEqual([id]);
  },
);
