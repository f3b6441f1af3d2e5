import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { withChosenFile, withOwner, withSubmissions } from '../../src/marking/add-files.ts';
import { collectSubmissions } from '../../src/marking/collect-submissions.ts';
import { copyOf, countFaults, withCopy } from '../../src/marking/mark.ts';
import {
  creditFor,
  isOpenToBulk,
  mendedPoints,
  pointsOf,
  readPoints,
  whyLook,
  withComment,
  withGiven,
} from '../../src/marking/points.ts';
import {
  assignmentFor,
  blankSheet,
  sheetFor,
  withMark,
  withOwnCases,
  withSheet,
} from '../../src/marking/sheet.ts';
import { readSheet, recordsOf } from '../../src/marking/stored-sheet.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { GOOD_GAME, REVEAL_GAME } from './class-files.ts';
import { collect, handIn, zipOf, type Contents } from './handed-in.ts';
import { markFor, reportFailing, SCHEME, WEIGHTS } from './marks.ts';

const BLANK = blankSheet(hangman, DEFAULT_SETTINGS);
const game = (name: string) => `# ${name}\nwhile True:\n    letter = input()\n`;
const drop = async (sheet, files: Contents, modified?: number) =>
  withSubmissions(sheet, (await collect(handIn(files, modified))).submissions);
const weighing = (weights) => ({ ...SCHEME, weights: { ...WEIGHTS, ...weights } });
const everyRow = (sheet, change) => ({ ...sheet, marks: sheet.marks.map(change) });
const checked = (sheet) => everyRow(sheet, (mark) => ({ ...mark, report: reportFailing({}) }));
const marked = (sheet) =>
  everyRow(checked(sheet), (mark) =>
    withComment(withGiven(mark, { share: 0.5 }, sheet), 'Hi', sheet),
  );
const pointsOn = (sheet) => sheet.marks.map((mark) => pointsOf(mark, sheet));
const sourcesOn = ({ marks }) =>
  marks.map(({ submission: { program } }) => program.files[program.entry]);

describe('points', () => {
  const report = reportFailing({ hit: 'A' });
  const doubtful = { ...report, checks: report.checks.filter(({ id }) => id !== 'win') };

  test('add up the weights of the checks that passed', () => {
    expect(pointsOf(markFor('a', report), weighing({ hit: 5, win: 0.1, loss: 0.2 }))).toBe(9.3);
  });

  test('wait for a person while a check that counts is unchecked', () => {
    const mark = markFor('a', doubtful);
    expect([pointsOf(mark, SCHEME), whyLook(mark, SCHEME)]).toEqual([null, expect.any(String)]);
    expect(pointsOf(mark, weighing({ win: 0 }))).toBe(10);
    const zero = withGiven(mark, { share: 0 }, SCHEME);
    expect([pointsOf(zero, SCHEME), whyLook(zero, SCHEME)]).toEqual([0, null]);
    expect(pointsOf(withGiven(mark, { share: 13 / 12 }, SCHEME), SCHEME)).toBeNull();
  });

  test('given by hand keep their share, and those given in bulk follow their checks', () => {
    const mark = markFor('a', doubtful);
    const byHand = withGiven(mark, { share: 12 / 13 }, weighing({ win: 2 }));
    const fives = weighing(Object.fromEntries(Object.keys(WEIGHTS).map((id) => [id, 5])));
    expect([pointsOf(byHand, weighing({ win: 2 })), pointsOf(byHand, fives)]).toEqual([12, 55.38]);
    const inBulk = withGiven(mark, creditFor(doubtful), SCHEME);
    expect([pointsOf(inBulk, SCHEME), pointsOf(inBulk, weighing({ hit: 9, loss: 4 }))]).toEqual([
      10, 13,
    ]);
  });

  test('for a mended file are offered, and not given', () => {
    const mark = markFor('a', {
      ...report,
      faults: [{ ...report.faults[0], mend: reportFailing({}) }],
    });
    expect([pointsOf(mark, SCHEME), mendedPoints(mark, WEIGHTS)]).toEqual([11, 12]);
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

describe('each assignment', () => {
  test('has a sheet of its own, which is as it was on coming back', async () => {
    const first = {
      ...marked(await drop(BLANK, { 'ada.py': game('a') })),
      ...weighing({ win: 5 }),
    };
    const desk = withSheet({ sheets: [], open: BLANK }, first);
    const second = sheetFor(desk.sheets, reveal, DEFAULT_SETTINGS);
    expect(second).toMatchObject({ name: 'Secret Word Reveal', marks: [] });
    const { sheets } = withSheet(desk, second);
    expect(sheetFor(sheets, hangman, DEFAULT_SETTINGS)).toBe(first);
    expect(blankSheet(hangman, DEFAULT_SETTINGS, sheets).name).toBe('Hangman 2');
  });

  test('gives no points to a class that looks like another’s', async () => {
    const files = handIn({ 'a.py': REVEAL_GAME, 'b.py': REVEAL_GAME, 'c.py': game('c') });
    const { lookalike, submissions } = await collect(files);
    const marks = submissions.map((submission) => ({ submission }));
    expect([lookalike, ...pointsOn(checked({ ...BLANK, marks }))]).toEqual([
      reveal,
      null,
      null,
      null,
    ]);
    expect((await collectSubmissions(files, reveal)).lookalike).toBeUndefined();
    const vouched = submissions.map((each) => ({ ...each, isVouchedFor: true }));
    expect(pointsOn(checked(withSubmissions(BLANK, vouched)))).toEqual([12, 12, 12]);
  });

  test('or to one student who sent another’s, even in bulk', async () => {
    const sheet = checked(await drop(BLANK, { 'a.py': REVEAL_GAME, 'b.py': GOOD_GAME }));
    expect(pointsOn(sheet)).toEqual([null, 12]);
    expect(whyLook(sheet.marks[0], sheet)).toContain('looks like Secret Word Reveal');
    expect(isOpenToBulk(sheet.marks[0], sheet)).toBe(false);
  });
});

describe('a lecturer’s own assignment', () => {
  const ownWith = (points: object) => ({
    title: 'Names',
    sources: { 'solution.py': 'print(input())' },
    cases: {
      files: { 'names.txt': 'hers' },
      checks: Object.entries(points).map(([id, worth]) => ({
        id,
        points: worth,
        cases: [],
        spare: [],
      })),
    },
  });
  const assignment = assignmentFor({ own: ownWith({ a: 1, b: 1 }) });

  test('uses her data, and does not take a class of another game', async () => {
    const files = handIn({ 'ada.py': "open('names.txt')", 'names.txt': 'theirs' });
    const [{ program }] = (await collectSubmissions(files, assignment)).submissions;
    expect(Object.keys(program.files)).toEqual(['ada.py']);
    expect((await collectSubmissions(handIn({ 'a.py': REVEAL_GAME }), assignment)).lookalike).toBe(
      reveal,
    );
  });

  test('keeps the weights that she set, when her cases change, and asks about her points', async () => {
    const sheet = marked(
      await drop(
        { ...blankSheet(assignment, DEFAULT_SETTINGS), weights: { a: 7, b: 0 } },
        { 'a.py': '' },
      ),
    );
    const changed = withOwnCases(sheet, ownWith({ a: 1, b: 3, c: 2 }), DEFAULT_SETTINGS);
    expect([changed.weights, pointsOn(sheet), pointsOn(changed)]).toEqual([
      { a: 7, b: 3, c: 2 },
      [3.5],
      [null],
    ]);
  });
});

describe('a second drop', () => {
  test('of the same files changes nothing', async () => {
    const files = {
      'ada_41_410_hangman.py': game('a'),
      'bo.py': game('b'),
      'hangman.py': game('c'),
      'cy.docx': '',
    };
    const sheet = marked(await drop(BLANK, files));
    expect(await drop(sheet, files)).toEqual(sheet);
  });

  test('of the same class under another name changes nothing', async () => {
    const zip = zipOf({ 'ada/hangman.py': game('a'), 'bo/hangman.py': game('b') });
    const sheet = marked(await drop(BLANK, { 'monday.zip': zip }));
    expect(await drop(sheet, { 'friday.zip': zip })).toEqual(sheet);
  });

  test('of a late file keeps the marking and the earlier word file, and asks for a look', async () => {
    const first = { 'ada_41_410_hangman.py': game('old'), 'ada_41_411_words.txt': 'pan' };
    const sheet = await drop(marked(await drop(BLANK, first)), {
      'ada_LATE_41_500_hangman-1.py': game('new'),
      'bo_LATE_42_501_hangman.py': game('b'),
    });
    const [ada, bo] = sheet.marks;
    expect(ada).toMatchObject({
      given: { share: 0.5 },
      comment: 'Hi',
      submission: {
        late: true,
        program: { files: { 'hangman.py': game('new'), 'words.txt': 'pan' } },
      },
    });
    expect([ada.report, bo.submission.id]).toEqual([undefined, '42']);
    expect(whyLook(withComment(ada, 'Hello', sheet), sheet)).toContain('changed after you gave 6');
    expect(pointsOn(checked(sheet))).toEqual([null, 12]);
  });

  test('does not send a comment on the old file out with the new one', async () => {
    const first = await drop(BLANK, { 'ada.py': game('old') });
    const commented = everyRow(first, (mark) => withComment(mark, 'It crashes.', first));
    expect(pointsOn(checked(commented))).toEqual([12]);
    expect(pointsOn(checked(await drop(commented, { 'ada.py': game('new') })))).toEqual([null]);
  });

  test('of a changed file takes its place, but another hangman.py is someone else’s', async () => {
    const first = await drop(BLANK, { 'ada.py': game('old'), 'hangman.py': game('one') });
    const second = await drop(first, { 'ada.py': game('new'), 'hangman.py': game('two') });
    expect(sourcesOn(second)).toEqual(['new', 'one', 'two'].map(game));
    expect((await drop(second, { 'ada.py': game('newer') })).marks[0].submission.choices).toEqual([
      'ada.py',
      'earlier/ada.py',
      'earlier/earlier/ada.py',
    ]);
  });

  test('from another folder, with no LMS, may be a namesake’s', async () => {
    const first = await drop(BLANK, { 'mon/alex.py': game('a') });
    expect(pointsOn(checked(await drop(first, { 'tue/alex.py': game('b') })))).toEqual([null]);
  });

  test('goes by the files’ dates where the LMS gives none', async () => {
    const at = (sheet, name: string, day: number) =>
      drop(sheet, { 'Ada_41_assignsubmission_file/hangman.py': game(name) }, day * 86_400_000);
    const both = await at(await at(BLANK, 'old', 1), 'new', 2);
    expect(await at(both, 'old', 1)).toEqual(both);
    expect(sourcesOn(await at(both, 'old', 3))).toEqual([game('old')]);
    expect(pointsOn(checked(await at(await at(BLANK, 'new', 2), 'old', 1)))).toEqual([null]);
  });
});

test('choosing another file and going back keeps the edited copy and the points', async () => {
  const files = { 'ada_41_410_hangman.py': game('old'), 'ada_41_411_hangman-1.py': game('new') };
  const copy = { program: { entry: 'hangman.py', files: { 'hangman.py': 'edited' } } };
  const sheet = withMark(marked(await drop(BLANK, files)), 0, (mark) => withCopy(mark, copy));
  const other = checked(withChosenFile(sheet, 0, 'ada_41_410_hangman.py'));
  expect([copyOf(other.marks[0]), ...pointsOn(other)]).toEqual([undefined, null]);
  const back = withChosenFile(other, 0, 'ada_41_411_hangman-1.py');
  expect([copyOf(back.marks[0]), ...pointsOn(back)]).toEqual([copy, 6]);
});

describe('an emailed file', () => {
  const emailed = async () => {
    const sheet = await drop(BLANK, { 'ada_41_410_hangman.py': game('old') });
    return checked(await drop(sheet, { 'hangman.py': game('new') }));
  };

  test('has no points until the marker says whose it is', async () => {
    const sheet = await emailed();
    expect([pointsOn(sheet), whyLook(sheet.marks[1], sheet)]).toEqual([
      [12, null],
      expect.stringContaining('Say whose it is'),
    ]);
    const named = withOwner(sheet, 1, 'Cy Oh');
    expect([pointsOn(named), named.marks[1].submission.student]).toEqual([[12, 12], 'Cy Oh']);
  });

  test('is not undone by a new download of the older file', async () => {
    const download = { 'Ada_41_assignsubmission_file/hangman.py': game('old') };
    const both = await drop(await drop(BLANK, download, 1e6), { 'hangman.py': game('new') }, 2e6);
    expect(sourcesOn(await drop(withOwner(both, 1, 0), download, 3e6))).toEqual([game('new')]);
  });

  test.each(['CS_41_20235678_hangman.py', 'bob_41_20235678_hangman.py'])(
    'called %s replaces nobody’s work',
    async (name) => {
      const sheet = await drop(await drop(BLANK, { 'ada_41_410_hangman.py': game('a') }), {
        [name]: game('b'),
      });
      expect([sourcesOn(sheet), pointsOn(checked(sheet))]).toEqual([
        ['a', 'b'].map(game),
        [12, null],
      ]);
    },
  );

  test('joins that student’s row as their latest, and stays there if it is dropped again', async () => {
    const sheet = withOwner(await emailed(), 1, 0);
    expect([sourcesOn(sheet), pointsOn(checked(sheet))]).toEqual([[game('new')], [12]]);
    expect(sheet.marks[0].submission).toMatchObject({ lms: 'Canvas', id: '41' });
    expect(await drop(sheet, { 'hangman.py': game('new') })).toEqual(sheet);
  });
});

describe('a stored sheet', () => {
  const WORDS = 'otter\nheron\n';
  const fixture = (version: number) =>
    JSON.parse(readFileSync(`test/marking/fixtures/sheet-v${version}.json`, 'utf8'));
  const read = ({ head, rows, files = {} }) =>
    readSheet(
      new Map([
        ['head', JSON.stringify(head)],
        ...rows.map((row, index) => [`${index}`, JSON.stringify(row)]),
        ...Object.entries(files).map(([name, text]) => [`file ${name}`, Buffer.from(text)]),
      ]),
      WORDS,
    );

  test('holds no copy of the course’s words, and comes back whole', async () => {
    const own = zipOf({ 'hangman.py': game('a'), 'mine.txt': 'otter\r\nheron\r\n' });
    const sheet = everyRow(marked(await drop(BLANK, { 'ada_41_410_a.zip': own })), (mark) =>
      withCopy(mark, { program: mark.submission.program }),
    );
    const records = new Map([...recordsOf(sheet)].map(([name, { write }]) => [name, write(WORDS)]));
    expect(records.get('0')).not.toContain('otter');
    expect(readSheet(records, WORDS)).toEqual(sheet);
  });

  test.each([1, 2])('of version %i opens whole', (version) => {
    const sheet = read(fixture(version));
    expect(sheet).toMatchObject({ name: 'Hangman', assignment: 'hangman', playOnly: true });
    const [ada] = sheet.marks;
    expect(ada.submission).toMatchObject({
      id: '41',
      late: true,
      program: { files: { 'lowerwords.txt': WORDS } },
    });
    expect([pointsOn(sheet), ada.comment]).toEqual([[2, 1.5], 'Good.']);
    expect(copyOf(ada).program.files).toEqual({ 'hangman.py': 'print()\n' });
  });

  test('of version 1 still asks for its looks, and loses the note that hid the faults', () => {
    const { head, rows } = fixture(1);
    rows[0].report.notes = [
      'A hit gets "Ja", but the checker did not judge what they mean.',
      'Kept.',
    ];
    rows[1].isOverrideOld = true;
    const sheet = read({ head, rows });
    expect([sheet.marks[0].report.notes, pointsOn(sheet)]).toEqual([['Kept.'], [2, null]]);
  });

  test('of a later version does not open', () => {
    const { head, rows } = fixture(2);
    expect(() => read({ head: { ...head, version: 3 }, rows })).toThrow('version 3');
  });
});
