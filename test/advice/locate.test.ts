import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { SENTENCES } from '../../src/advice/sentences.ts';
import type { RunPython } from '../../src/python/protocol.ts';
import { context, edited, lessonFile, programFrom, type Edit } from '../checker/support.ts';
import { MISLEADING_FILES } from './faulty-files.ts';
import { RIGHT_GAME as GAME } from './several-slips.ts';
import { faultInLesson, firstFault, lineOf } from './support.ts';

const misleading = (name: string) => MISLEADING_FILES.find(({ file }) => file === name)!;

test('a proved fault has its line, what it did, its slip and its change', async () => {
  const source = edited(GAME, ['if guess in word:', 'if guess not in word:']);
  const line = lineOf(source, 'if guess not in word:');
  const fault = await faultInLesson('end-game', source);
  expect(fault).toMatchObject({
    place: { file: 'hangman.py', line },
    proved: true,
    cause: null,
    mend: {
      slip: expect.stringContaining('`not in`'),
      change: {
        line,
        removed: ['        if guess not in word:'],
        added: ['        if guess in word:'],
      },
    },
  });
  const { word, guesses } = fault.evidence.game!;
  const guess = guesses.at(-1)!;
  expect(fault.did).toBe(
    `The last time this line ran, \`guess\` was \`'${guess}'\` and \`word\` was \`'${word}'\`. The test was ${!word.includes(guess)}.`,
  );
  expect(fault.mend!.checks.map(({ verdict }) => verdict)).toEqual(Array(12).fill('pass'));
});

test.each<[name: string, edit: Edit, at: string, slip: string]>([
  [
    '`else` lined up with `for`',
    ['        else:\n            shown', '    else:\n            shown'],
    '    else:',
    'lined up',
  ],
  [
    '`else if`',
    ['        if not guess.isalpha', '        else if not guess.isalpha'],
    'else if',
    '`elif`',
  ],
  [
    'square brackets on a call',
    ['choice(words)', 'choice[words]'],
    'choice[words]',
    'round brackets',
  ],
  ['a missing `global`', ['    global attempts\n', '    # Here\n'], '# Here', '`global'],
])('%s is found', async (_, edit, at, slip) => {
  const source = edited(GAME, edit);
  const { place, mend } = await faultInLesson('end-game', source);
  expect(source.split('\n')[place!.line - 1]).toContain(at);
  expect(mend?.slip).toContain(slip);
});

test.each<[name: string, edit: Edit, mended: string]>([
  ['a number', ["left:', attempts)", "left: ' + attempts + ' now')"], "' + str(attempts) + '"],
  ['a text', [/print\(('You are out.*'), word\)/, 'end = $1 word\n        print(end)'], "' + word"],
])(
  '%s that is not joined to its message gets joined, and not repeated or listed',
  async (_, edit, mended) => {
    const { mend } = await faultInLesson('end-game', edited(GAME, edit));
    expect(mend?.change.added.join()).toContain(mended);
  },
);

test('a fault is found in a module', async () => {
  const files = {
    'main.py': 'from game import *\nif __name__ == "__main__":\n    hangman()\n',
    'game.py': edited(GAME, ['attempts -= 1', 'attempts - 1']),
  };
  const { place } = await firstFault(hangman, { entry: 'main.py', files }, context);
  expect(place).toEqual({ file: 'game.py', line: lineOf(GAME, 'attempts -= 1') });
});

test.each([
  ['choose-unwritten.py', '`choose_word` is not written yet.'],
  ['step-4-unwritten.py', 'The step “4. Check the guess” has no `if` under it yet.'],
  ['no-messages.py', 'Nothing here tells the player what has happened.'],
])('%s is told what is not written yet, and gets no change', async (file, remark) => {
  const { lesson, source, lines } = misleading(file);
  const fault = await faultInLesson(lesson, source);
  expect(fault).toMatchObject({ basis: 'unwritten', remark, proved: false });
  expect(lines).toContain(fault.place!.line);
  expect(fault.mend).toBeUndefined();
});

test('a message that leaves out its value is pointed at, but never given another argument', async () => {
  const fault = await faultInLesson('end-game', edited(GAME, ["was', word)", "was')"]));
  expect(fault).toMatchObject({ basis: 'unwritten', place: { line: lineOf(GAME, 'word was') } });
  expect(fault.mend).toBeUndefined();
});

test.each([
  ['a letter', / {8}if not guess.isalpha.*\n.*\n.*\n/],
  ['a repeat', / {8}if guess in guessed_letters.*\n.*\n.*\n/],
])('a missing test for %s belongs after the input', async (_, test) => {
  const source = edited(GAME, [test, '']);
  const fault = await faultInLesson('end-game', source);
  expect(fault).toMatchObject({ basis: 'unwritten', place: { line: lineOf(GAME, '# Refuse') } });
});

test('a test that is there, but wrong, is not called missing', async () => {
  const source = edited(GAME, ['if guess in guessed_letters', 'if guess in correct_letters']);
  const { basis, place } = await faultInLesson('end-game', source);
  expect([basis, place?.line]).toEqual(['change', lineOf(source, 'guess in correct_letters')]);
});

test('a message that is written, but never reached, is not called missing', async () => {
  const source = edited(
    lessonFile('check-guess', 'solution'),
    ['if guess in word:', 'if guess in words:'],
    ['correct_letters.append(guess)', 'correct_letters.append(word)'],
  );
  const { basis, place } = await faultInLesson('check-guess', source);
  expect(basis).not.toBe('unwritten');
  expect([undefined, lineOf(source, 'in words:')]).toContain(place?.line);
});

test.each([
  ['choose-word', 'random.choice(words)', 'random.choice(word)'],
  ['check-guess', 'attempts -= 1', 'attempts -= 2'],
  ['end-game', 'if attempts > 0', 'if attempts > 1'],
])('in %s, %s is put back for %s', async (lesson, right, wrong) => {
  const { mend } = await faultInLesson(
    lesson,
    edited(lessonFile(lesson, 'solution'), [right, wrong]),
  );
  expect(mend?.change.added.join()).toContain(right);
});

test('a game that ends too soon is not mended by making it never end', async () => {
  const source = edited(lessonFile('reveal-again', 'solution'), ['if all(', 'if any(']);
  const { mistake, mend } = await firstFault(reveal, programFrom(source), context);
  expect(mistake).toBe('no-guess-loop');
  expect(mend?.change.added.join()).toContain('all(');
});

test('the search tells its progress, and ends when its run throws', async () => {
  const shares: number[] = [];
  const run: RunPython = (requests) =>
    shares.length < 4 ? context.run(requests) : Promise.reject(new Error('Stopped'));
  const onProgress = (share: number) => void shares.push(share);
  const source = edited(GAME, ['if guess in word:', 'if ord(guess) % 2:']);
  await expect(faultInLesson('end-game', source, { ...context, run, onProgress })).rejects.toThrow(
    'Stopped',
  );
  expect(shares[3]).toBeGreaterThan(shares[0]!);
});

test('every sentence belongs to a kind of edit that Python makes', () => {
  const folder = 'src/python/harness/mending';
  const code = readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join();
  expect(Object.keys(SENTENCES).filter((kind) => !code.includes(`'${kind}'`))).toEqual([]);
});
