// Plays a term of marking at random, beside a record that knows only what was sent and decided.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { withChosenFile, withOwner, withSubmissions } from '../../src/marking/add-files.ts';
import { collectSubmissions } from '../../src/marking/collect-submissions.ts';
import { feedbackZip } from '../../src/marking/feedback/feedback-zip.ts';
import { fillGradebook } from '../../src/marking/gradebook/fill-gradebook.ts';
import { readGradebook } from '../../src/marking/gradebook/read-gradebook.ts';
import { creditFor, isOpenToBulk, withComment, withGiven } from '../../src/marking/points.ts';
import {
  assignmentOf,
  blankSheet,
  sheetFor,
  withMark,
  withoutOpenSheet,
  withPlayOnly,
  withSheet,
} from '../../src/marking/sheet.ts';
import { readSheet, recordsOf } from '../../src/marking/stored-sheet.ts';
import { sourceOf } from '../../src/python/program.ts';
import { DEFAULT_SETTINGS as SETTINGS } from '../../src/settings/settings.ts';
import { CANVAS_HEAD, canvasRow, gradesForCanvas, unzipped } from './exports.ts';
import { handIn } from './handed-in.ts';

const IDS = [41, 42];
const GAMES = { hangman, reveal };
const CODE = {
  hangman: 'attempts = choose_word(display_word)\nwhile True:\n    letter = input()\n',
  reveal: 'while True:\n    letter = sorted(open("lowerwords.txt"))[int(input())] + score\n',
};
const NAMES = ['hangman.py', 'hangman final draft.py', 'reveal.py', 'starter.py', 'hangman.py.txt'];
const BOOK = readGradebook(
  'g.csv',
  Buffer.from(CANVAS_HEAD + IDS.map((id) => canvasRow('S', id)).join('')),
);

/** Each file has a number of its own, and passes the checks that the number's bits pick. */
const passes = (file: number, check: number) => ((file * 2654435761) >>> check) % 2 === 1;
const numberOf = ({ submission }) => Number(/\d+/.exec(sourceOf(submission.program))[0]);

function reportOn(mark, sheet) {
  const checks = Object.keys(sheet.weights).map((id, at) => ({
    id,
    verdict: passes(numberOf(mark), at) ? 'pass' : 'fail',
  }));
  return { verdict: 'fail', checks, faults: [], notes: [] };
}

const student = fc.constantFrom(...IDS);
const game = fc.constantFrom('hangman', 'reveal');
const action = (kind: string, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const ACTIONS = fc.oneof(
  {
    weight: 5,
    arbitrary: action('drop', {
      student,
      name: fc.constantFrom(...NAMES),
      isWrongGame: fc.nat(5).map((n) => n === 3),
    }),
  },
  { weight: 4, arbitrary: action('check') },
  { weight: 3, arbitrary: action('give', { student, tenths: fc.nat(10) }) },
  {
    weight: 2,
    arbitrary: action('weigh', { check: fc.nat(11), weight: fc.integer({ min: 1, max: 9 }) }),
  },
  { weight: 2, arbitrary: action('switch', { game }) },
  action('confirm', { student }),
  action('comment', { student }),
  action('email', { student }),
  action('choose', { student, choice: fc.nat(3) }),
  action('drop an old file again', { student }),
  action('bulk'),
  action('play only'),
  action('new sheet'),
  action('delete'),
  action('reload'),
);

async function play(actions) {
  let desk = { sheets: [], open: blankSheet(hangman, SETTINGS) };
  let files = 100;
  let exported = 0;
  /** By sheet and student: the files sent, and what the marker decided since the last of them. */
  const record = new Map();

  for (const step of actions) {
    const sheet = desk.open;
    const key = `${sheet.id} ${step.student}`;
    const known = record.get(key) ?? { sent: [] };
    record.set(key, known);
    const index = sheet.marks.findIndex(({ submission }) => submission.id === `${step.student}`);
    const mark = sheet.marks[index];
    const keep = (changed) => (desk = withSheet(desk, changed));
    const edit = (change) => keep(withMark(sheet, index, change));
    const dropped = async (path: string, text: string) => {
      const { submissions } = await collectSubmissions(
        handIn({ [path]: text }),
        assignmentOf(sheet),
      );
      return withSubmissions(sheet, submissions);
    };
    function send(pathOf, isWrongGame = false) {
      files += 1;
      const code = CODE[Object.keys(CODE).find((id) => (id === sheet.assignment) !== isWrongGame)];
      const file = { number: files, isWrongGame, path: pathOf(files), text: `# ${files}\n${code}` };
      record.set(key, { sent: [...known.sent, file] });
      return dropped(file.path, file.text);
    }

    const steps = {
      drop: async () =>
        keep(await send((n) => `s_${step.student}_${n}0_${step.name}`, step.isWrongGame)),
      email: async () =>
        mark && keep(withOwner(await send(() => 'hangman.py'), sheet.marks.length, index)),
      'drop an old file again': async () =>
        mark && keep(await dropped(known.sent[0].path, known.sent[0].text)),
      check: () =>
        keep({
          ...sheet,
          marks: sheet.marks.map((each) => ({
            ...each,
            report: each.report ?? reportOn(each, sheet),
          })),
        }),
      give() {
        if (!mark) return;
        known.decided = { share: step.tenths / 10 };
        edit((old) => withGiven(old, known.decided, sheet));
      },
      confirm() {
        if (!mark?.report) return;
        known.decided = { file: numberOf(mark) };
        edit((old) => withGiven(old, creditFor(old.report), sheet));
      },
      comment: () => edit((old) => withComment(old, `On ${sheet.id}.`, sheet)),
      choose: () =>
        mark && keep(withChosenFile(sheet, index, mark.submission.choices[step.choice])),
      weigh: () =>
        keep({
          ...sheet,
          weights: { ...sheet.weights, [Object.keys(sheet.weights)[step.check]]: step.weight },
        }),
      bulk: () =>
        keep({
          ...sheet,
          marks: sheet.marks.map((each) =>
            each.report && isOpenToBulk(each, sheet)
              ? withGiven(each, creditFor(each.report), sheet)
              : each,
          ),
        }),
      'play only': () => keep(withPlayOnly(sheet, !sheet.playOnly)),
      switch: () => (desk = { ...desk, open: sheetFor(desk.sheets, GAMES[step.game], SETTINGS) }),
      'new sheet': () => keep(blankSheet(assignmentOf(sheet), SETTINGS, desk.sheets)),
      delete: () => (desk = withoutOpenSheet(desk, SETTINGS)),
      reload: () =>
        keep(
          readSheet(
            new Map([...recordsOf(sheet)].map(([name, { write }]) => [name, write('')])),
            '',
          ),
        ),
    };
    await steps[step.kind]();

    const { open } = desk;
    const weights = Object.values(open.weights);
    const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
    const grades = gradesForCanvas(fillGradebook(BOOK, BOOK.items[1], open).csv);
    for (const [id, grade] of Object.entries(grades)) {
      const { sent, decided } = record.get(`${open.id} ${id}`);
      const latest = sent.at(-1);
      expect(Boolean(decided) || !latest.isWrongGame).toBe(true);
      const file = decided?.file ?? latest.number;
      const share =
        decided?.share ?? sum(weights.filter((_, at) => passes(file, at))) / sum(weights);
      expect(Number(grade)).toBeCloseTo(share * 24, 1.9);
      exported += 1;
    }
    if (step === actions.at(-1)) {
      const context = { ...open, assignment: assignmentOf(open), answers: true };
      const letters = unzipped((await feedbackZip(open.marks, context)).zip);
      expect(
        Object.keys(letters)
          .map((name) => name.split('_')[1])
          .sort(),
      ).toEqual(Object.keys(grades));
      for (const [, id] of Object.values(letters)
        .join()
        .matchAll(/On (\w+)\./g))
        expect(id).toBe(open.id);
    }
  }
  return exported;
}

test('no grade leaves from another assignment, an older file or older weights', async () => {
  let exported = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(ACTIONS, { minLength: 10, maxLength: 40 }), async (actions) => {
      exported += await play(actions);
    }),
    { numRuns: 200 },
  );
  // Leaving everyone out would also never be wrong.
  expect(exported).toBeGreaterThan(300);
});
