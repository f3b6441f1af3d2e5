import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fruitRound, FRUITS, guessAsPython } from '../../src/components/islands/fruits.ts';
import { repr } from '../../src/python/repr.ts';
import { splitExample } from '../../src/course/excerpt.ts';
import { programOf } from '../../src/python/program.ts';
import { lessonFile } from '../lesson-files.ts';
import { python } from '../python/shared-python.ts';

const read = (path: string) => readFileSync(`src/content/${path}`, 'utf8');
const examples = globSync('**/*.py', { cwd: 'src/content' }).filter(
  (path) => !/(starter|solution|cases)\.py$/.test(path),
);

/** What the program prints, then the name of its exception if it raises one. */
async function outputOf(source: string) {
  const [{ events, ending }] = await python.run([
    { program: programOf('hangman.py', source), lines: [], seed: 0 },
  ]);
  const printed = events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
  return (printed + (ending.kind === 'error' ? ending.error.type : '')).trimEnd();
}

test.each(examples)('%s prints what its lesson says', async (path) => {
  const { code, output } = splitExample(read(path))!;
  expect(await outputOf(code)).toBe(output);
});

test.each(examples)('%s fits across a phone', (path) => {
  const lines = splitExample(read(path))!.code.split('\n');
  expect(lines.filter((line) => line.length > 39)).toEqual([]);
});

test.each([
  ['09-two-players', '4\n7 26\n[16, 31]'],
  ['11-solver', "['cat', 'cot']\nc"],
])('the model answer of %s prints what its exercise promises', async (folder, output) => {
  expect(await outputOf(lessonFile(folder.slice('00-'.length), 'solution'))).toBe(output);
  // The page works this number out from the course's alphabet.
  const page = read(`lessons/${folder}/index.mdx`).replace("' + lostWordScore(settings) + '", '26');
  for (const line of output.split('\n')) expect(page).toContain(`\`${line}\``);
});

test('the islands play the skeleton’s words', () => {
  expect(read('lessons/01-the-plan/starter.py')).toContain(`words = ${repr(FRUITS)}`);
});

test('an island takes a guess as Python does', async () => {
  const typed = [
    '',
    ' ',
    'e ',
    'pl',
    '7',
    '²',
    '🙂',
    'é',
    'É',
    'e\u0301',
    '\u0301',
    'ß',
    'İ',
    '字',
    'ि',
  ];
  const source = `
for guess in ${JSON.stringify(typed)}:
    guess = guess.lower()
    print('not-one-character' if len(guess) != 1 else 'miss' if guess.isalpha() else 'not-a-letter')`;
  const outcomes = typed.map((each) => guessAsPython(fruitRound('kiwi', 6), each).outcome);
  expect(outcomes.join('\n')).toBe(await outputOf(source));
});
