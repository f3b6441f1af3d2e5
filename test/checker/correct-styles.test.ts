import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkHangman, checksThat, context, edited, lessonFile, type Edit } from './support.ts';

const MODEL = lessonFile('end-game', 'solution');
const FOLDER = 'test/checker/styles';

const LIST = /^words = .*/m;
const PICK = 'random.choice(words)';
const ASK = "input('Guess a letter: ')";
const DRAW = /^ +print\(display_word.*\n/gm;
const LAST_LINE = /^ {4}hangman\(\)$/m;

const blank = (symbol: string): Edit => ["shown += '-'", `shown += '${symbol}'`];
const returning = (code: string): Edit => ['return shown', `return ${code}`];

const STYLES: Record<string, Edit[]> = {
  'underscores, spaced': [blank('_'), returning("' '.join(shown)")],
  'stars among stars': [blank('*'), ['Welcome to', '***** ******']],
  dots: [blank('.'), ['Good guess!', 'Good guess...']],
  'a space after blanks only': [blank('_ ')],
  'a letter as the blank': [blank('X')],
  'doubled blanks': [blank(' __ ')],
  bars: [blank('_'), returning("' | '.join(shown)")],
  brackets: [blank('_'), returning("''.join(f'[{x}]' for x in shown)")],
  'empty boxes': [blank(' '), returning("''.join(f'[{x}]' for x in shown)")],
  'a printed list': [blank('_'), returning('str(list(shown))')],
  'a mask in capitals': [returning('shown.upper()')],
  'the mask inside the prompt': [
    [DRAW, ''],
    [ASK, "input(display_word(word, guessed_letters) + ' - guess: ')"],
  ],
  'emoji alone': [
    ["'Good guess!'", "'✅'"],
    ["'Not in the word. Attempts left:', attempts", "'❌'"],
    [/'(Type exactly|That is not|You already).*'/g, "'⚠️'"],
  ],
  Chinese: [
    ["'Good guess!'", "'对'"],
    ["'Not in the word. Attempts left:', attempts", "'错'"],
    ["'You are out of attempts. The word was', word", "'答案是' + word + '。'"],
  ],
  'rows of one symbol as messages': [
    ["'Congratulations, you found the word!'", "'🎉' * 8"],
    [/'(Type exactly|That is not|You already).*'/g, "'?' * 8"],
  ],
  'the guesses so far as the reply to a repeat': [
    ["'You already guessed that letter.'", 'guessed_letters'],
  ],
  'numbered places': [returning("' '.join(f'{n}:{x}' for n, x in enumerate(shown))")],
  'random praise': [["'Good guess!'", "random.choice(['Nice', 'Great', 'Super', 'Yes'])"]],
  'a miss shown only by a counter in the prompt': [
    [/^ +print\('Not in the word.*\n/m, ''],
    [ASK, "input(f'{attempts} left: ')"],
  ],
  'a miss shown only by hearts': [
    [/^ +print\('Not in the word.*\n/m, ''],
    [ASK, "input('♥' * attempts + ' ')"],
  ],
  'colour codes': [['shown += letter', "shown += '\\033[1;32m' + letter + '\\033[0m'"]],
  randint: [[PICK, 'words[random.randint(0, len(words) - 1)]']],
  'a local list': [
    [LIST, ''],
    [PICK, "random.choice(['tiger', 'zebra', 'llama'])"],
  ],
  'three-letter words': [[LIST, "words = ['cat', 'dog', 'owl']"]],
  'words that are in the messages': [[LIST, "words = ['hangman', 'letter', 'guess', 'attempts']"]],
  'a list in capitals, made small': [
    [LIST, "words = ['Kiwi', 'APPLE', 'Mango']"],
    [PICK, `${PICK}.lower()`],
  ],
  'the whole list printed': [["print('Welcome to Hangman!\\n\\n')", 'print(words)']],
  'the whole list printed, a word a line': [
    ["print('Welcome to Hangman!\\n\\n')", "print(*words, sep='\\n')"],
  ],
  'globals set by choose_word': [
    ['    word = random', '    global word, word_letters\n    word = random'],
    ['return word, letters', 'word_letters = letters\n    return word, word_letters'],
    ['word, word_letters = choose_word()', 'choose_word()'],
  ],
  'a local attempts': [
    [/^attempts = 6/m, ''],
    ['global attempts', 'attempts = 6'],
  ],
  'attempts counted up from 0': [
    ['attempts = 6', 'attempts = 0'],
    [/attempts > 0/g, 'attempts < 6'],
    ['-= 1', '+= 1'],
  ],
  'no main guard': [[/if __name__.*\n +/, '']],
  'a pause before the first guess': [['    # 5. Repeat', "    input('Press Enter to start')"]],
  'a pause before the ending': [['    # 6. End game', "    input('Press Enter for the result')"]],
  'a question after each guess': [
    [
      '            break\n',
      "            break\n        if attempts and input('Go on? ') != 'y':\n            return\n",
    ],
  ],
  'a difficulty asked as a number': [
    ['global attempts', "global attempts\n    attempts = int(input('Lives? '))"],
  ],
  'a category asked inside choose_word': [
    [`word = ${PICK}`, `word = random.choice({'1': words}[input('1. Fruit: ')])`],
  ],
  'a menu that pauses to complain': [
    [
      LAST_LINE,
      "    while input('1. Play: ') != '1':\n        input('No. Press Enter')\n    input('Name? ')\n    hangman()",
    ],
  ],
  'a level that has no default': [
    ['    # 2. Display blanks', "    attempts = {'easy': 6, 'hard': 6}[input('easy or hard? ')]"],
  ],
  'a hint on offer': [
    [
      '            attempts -= 1',
      "            attempts -= 1\n            if attempts == 2 and input('Hint? ') == 'y':\n                print(word[0])",
    ],
  ],
  'a play-again question that insists': [
    [
      LAST_LINE,
      "    hangman()\n    while input('Again? ') not in ('oui', 'non'):\n        print('?')",
    ],
  ],
  'a summary for both endings, then praise for a winner': [
    [/^ {4}else:\n.*You are out.*\n/m, ''],
    ['    # 6. End game', "    print('Game over. It was', word)"],
  ],
  'exit with a status': [
    ['            break', "            print('Won')\n            raise SystemExit(1)"],
  ],
  'the winning hit shows the word in place of the mask': [
    [/^ {8}print\(display_word.*\n/m, ''],
    [
      '            break\n',
      '            print(word)\n            break\n        print(display_word(word, guessed_letters))\n',
    ],
  ],
};

async function expectToPass(source: string) {
  const { checks, faults } = await checkHangman(source, context);
  expect(faults.map(({ mistake, expected }) => [mistake, expected])).toEqual([]);
  expect(checks.filter(({ verdict }) => verdict !== 'pass')).toEqual([]);
}

test.each(Object.entries(STYLES))('%s', (_, edits) => expectToPass(edited(MODEL, ...edits)));

test.each(readdirSync(FOLDER))('%s', (name) =>
  expectToPass(readFileSync(`${FOLDER}/${name}`, 'utf8')),
);

test("attempts other than the course's are measured and noted, and pass", async () => {
  const report = await checkHangman(edited(MODEL, ['attempts = 6', 'attempts = 9']), context);
  expect(report).toMatchObject({
    verdict: 'pass',
    missesAllowed: 9,
    notes: ['This game ends after 9 misses; the course allows 6.'],
  });
});

test.each([
  ['package', 'import pyfiglet\n', 'pyfiglet'],
  ['file', "open('my-words.txt')\n", 'my-words.txt'],
  [
    'file, and says so,',
    "try:\n    open('mine.txt')\nexcept OSError:\n    exit('No file')\n",
    'mine.txt',
  ],
])('a program that needs an absent %s is unchecked', async (_, line, name) => {
  const report = await checkHangman(line + MODEL, context);
  expect(report).toMatchObject({ verdict: 'unchecked', faults: [] });
  expect(report.checks.map(({ reason }) => reason)).toEqual(
    Array(12).fill(expect.stringContaining(name)),
  );
});

test.each<[string, string, ...Edit[]]>([
  [
    'blanks on a row below the letters',
    'display-word',
    returning("shown.replace('-', ' ') + '\\n' + '-' * len(word)"),
  ],
  [
    'dots that run into a full stop',
    'opening-blanks',
    blank('.'),
    [/print\((display_word.*)\)/, "print('It is', $1 + '.')"],
  ],
  [
    'endings that differ in a number',
    'loss',
    [/'(Congratulations|You are out).*\)/g, "word, 'scores', attempts)"],
  ],
  [
    'a display_word that wants a set',
    'display-word',
    ['in correct_guesses', 'in correct_guesses & set(word)'],
    ['guessed_letters = []', 'guessed_letters = set()'],
    ['guessed_letters.append', 'guessed_letters.add'],
  ],
])('%s leaves %s unchecked and fails nothing', async (_, id, ...edits) => {
  const report = await checkHangman(edited(MODEL, ...edits), context);
  expect(report.verdict).toBe('unchecked');
  expect(checksThat('unchecked', report)).toContain(id);
});

test('a game that reads "Play again?" through its guess prompt is not failed', async () => {
  const source = `${MODEL.slice(0, MODEL.indexOf('def hangman'))}
state = 'new'
while state != 'quit':
    if state == 'new':
        word, letters = choose_word()
        tried, left, state = [], attempts, 'guess'
        print(display_word(word, tried))
    typed = input('Letter: ' if state == 'guess' else 'Again? ').lower()
    if state == 'again':
        state = 'new' if typed == 'y' else 'quit'
    elif len(typed) != 1 or not typed.isalpha() or typed in tried:
        print('One new letter, please.')
    else:
        tried.append(typed)
        left -= typed not in word
        print('Hit' if typed in word else 'Miss', display_word(word, tried))
        if left == 0 or set(letters) <= set(tried):
            print('Well done' if left else 'It was ' + word)
            state = 'again'
`;
  const report = await checkHangman(source, context);
  expect(report).toMatchObject({ verdict: 'unchecked', faults: [] });
  expect(report.checks.at(-1)?.reason).toContain('Play again?');
});
