import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { countFaults } from '../../src/marking/mark.ts';
import { mendedPoints, pointsOf, readPoints, whyLook } from '../../src/marking/points.ts';
import { addSubmissions } from '../../src/marking/sheet.ts';
import { readHead, readRow, writeRow } from '../../src/marking/stored-sheet.ts';
import { collect, handIn, type Contents } from './handed-in.ts';
import { markFor, reportFailing, WEIGHTS } from './marks.ts';

const game = (name: string) => `# ${name}\nwhile True:\n    letter = input()\n`;
const drop = async (marks, files: Contents) =>
  addSubmissions(marks, (await collect(handIn(files))).submissions, 'hangman.py');

describe('points', () => {
  const report = reportFailing({ hit: 'A' });
  const doubtful = { ...report, checks: report.checks.filter(({ id }) => id !== 'win') };

  test('add up the weights of the checks that passed', () => {
    expect(pointsOf(markFor('a', report), { ...WEIGHTS, hit: 5, win: 0.1, loss: 0.2 })).toBe(9.3);
  });

  test('wait for a person while a check that counts is unchecked', () => {
    const mark = markFor('a', doubtful);
    expect([pointsOf(mark, WEIGHTS), whyLook(mark, WEIGHTS)]).toEqual([null, expect.any(String)]);
    expect(pointsOf(mark, { ...WEIGHTS, win: 0 })).toBe(10);
    expect([
      pointsOf({ ...mark, override: 0 }, WEIGHTS),
      whyLook({ ...mark, override: 0 }, WEIGHTS),
    ]).toEqual([0, null]);
    expect(pointsOf({ ...mark, override: 13 }, WEIGHTS)).toBeNull();
  });

  test('for a mended file are offered, and not given', () => {
    const mark = markFor('a', {
      ...report,
      faults: [{ ...report.faults[0], mend: reportFailing({}) }],
    });
    expect([pointsOf(mark, WEIGHTS), mendedPoints(mark, WEIGHTS)]).toEqual([11, 12]);
  });

  test('are typed with a point or a comma', () => {
    expect(
      [' 7,5 ', '.5', '12.', '13', '-1', '1e1', ''].map((text) => readPoints(text, 12)),
    ).toEqual([7.5, 0.5, 12, null, null, null, null]);
  });
});

test('faults are counted once for each student, the commonest first', () => {
  const marks = [{ hit: 'A' }, { hit: 'B', win: 'B' }, { loss: 'B' }].map((titles) =>
    markFor('a', reportFailing(titles)),
  );
  expect(countFaults(marks)).toEqual([
    ['B', 2],
    ['A', 1],
  ]);
});

describe('a second drop', () => {
  const marked = (marks) =>
    marks.map((mark) => ({ ...mark, report: reportFailing({}), override: 7, comment: 'Hi' }));

  test('of the same files changes nothing', async () => {
    const files = {
      'ada_41_410_hangman.py': game('a'),
      'bo.py': game('b'),
      'hangman.py': game('c'),
      'cy.docx': '',
    };
    const marks = marked(await drop([], files));
    expect(await drop(marks, files)).toEqual(marks);
  });

  test('of a late file keeps the marking and the earlier word file, and asks for a look', async () => {
    const marks = marked(
      await drop([], { 'ada_41_410_hangman.py': game('old'), 'ada_41_411_words.txt': 'pan' }),
    );
    const [ada, bo] = await drop(marks, {
      'ada_LATE_41_500_hangman-1.py': game('new'),
      'bo_LATE_42_501_hangman.py': game('b'),
    });
    expect(ada).toMatchObject({
      override: 7,
      comment: 'Hi',
      submission: {
        late: true,
        program: { files: { 'hangman.py': game('new'), 'words.txt': 'pan' } },
      },
    });
    expect([ada.report, bo.submission.id]).toEqual([undefined, '42']);
    expect(whyLook(ada, WEIGHTS)).toContain('changed');
  });

  test('of a changed file takes its place, but another hangman.py is someone else’s', async () => {
    const marks = await drop([], { 'ada.py': game('old'), 'hangman.py': game('one') });
    const after = await drop(marks, { 'ada.py': game('new'), 'hangman.py': game('two') });
    expect(after.map(({ submission }) => Object.values(submission.program.files)[0])).toEqual(
      ['new', 'one', 'two'].map(game),
    );
    expect(after[0].submission.choices).toEqual(['ada.py', 'earlier/ada.py']);
  });
});

describe('a stored sheet', () => {
  const WORDS = 'otter\nheron\n';

  test('holds no copy of the course’s words, and comes back whole', async () => {
    const [mark] = await drop([], {
      'ada/hangman.py': game('a'),
      'ada/mine.txt': 'otter\r\nheron\r\n',
    });
    const edited = { ...mark, override: 3, copy: { program: mark.submission.program } };
    expect(writeRow(edited, WORDS)).not.toContain('otter');
    expect(readRow(writeRow(edited, WORDS), 'hangman.py', WORDS)).toEqual(edited);
  });

  test('of version 1 opens, and one of a later version does not', () => {
    const { head, rows } = JSON.parse(readFileSync('test/marking/fixtures/sheet-v1.json', 'utf8'));
    const { weights, ...choices } = readHead(JSON.stringify(head));
    expect(choices).toEqual({ assignment: 'hangman', playOnly: true, rows: 2 });
    const [ada, bo] = rows.map((row) => readRow(JSON.stringify(row), 'hangman.py', WORDS));
    expect(ada.submission).toMatchObject({
      id: '41',
      late: true,
      program: { files: { 'lowerwords.txt': WORDS } },
    });
    expect([pointsOf(ada, weights), ada.comment, pointsOf(bo, weights)]).toEqual([2, 'Good.', 1.5]);
    expect(() => readHead(JSON.stringify({ ...head, version: 2 }))).toThrow('version 2');
  });
});
