import * as fc from 'fast-check';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { uncheckedReport } from '../../src/checker/check-program.ts';
import { feedbackZip } from '../../src/marking/feedback/feedback-zip.ts';
import { letterAsComments } from '../../src/marking/feedback/letter.ts';
import { fillGradebook } from '../../src/marking/gradebook/fill-gradebook.ts';
import { itemsNamed, readGradebook } from '../../src/marking/gradebook/read-gradebook.ts';
import { codeOfNotebook, notebookOf } from '../../src/marking/notebook.ts';
import { CANVAS_HEAD, canvasRow, changesIn, MOODLE_HEAD, moodleRow, unzipped } from './exports.ts';
import { submissionsIn, zipOf, type Contents } from './handed-in.ts';
import { reportFailing, WEIGHTS } from './marks.ts';

const ONE_FAULT = reportFailing({ loss: 'No end' });
const UNCHECKED = uncheckedReport(hangman, 'No.');

/** Each student gets 11 of 12, unless `changes` says otherwise under their id or name. */
async function marksFor(files: Contents | string[], changes = {}) {
  const contents = Array.isArray(files)
    ? Object.fromEntries(files.map((name) => [name, 'pass\n']))
    : files;
  return (await submissionsIn(contents)).map((submission) => ({
    submission,
    report: ONE_FAULT,
    ...changes[submission.id ?? submission.student],
  }));
}

function fill(csv: string | Uint8Array, marks, item = '') {
  const gradebook = readGradebook('grades.csv', Buffer.from(csv));
  return fillGradebook(gradebook, itemsNamed(gradebook, item)[0], marks, WEIGHTS);
}

describe('Canvas’s gradebook', () => {
  const book =
    CANVAS_HEAD +
    canvasRow('Li, Bo', 41) +
    canvasRow('Li, Bo', 42, '3') +
    canvasRow('Oh, Cy', 43, '7') +
    canvasRow('Wu, Di', 44, '8') +
    canvasRow('Yu, Ed', 45, 'EX');
  const files = [41, 42, 43, 45, 99].map((id) => `s${id}_${id}_${id}0_hangman.py`);

  test('gets scaled points and no other change, and names everyone left out', async () => {
    const { csv, notes } = fill(
      book,
      await marksFor(files, { 42: { override: 0, comment: 'Hi' }, 43: { report: UNCHECKED } }),
      'hangman',
    );
    expect(changesIn(book, csv, 1)).toEqual({
      '41 Hangman (5512)': '22',
      '42 Hangman (5512)': '0',
    });
    expect(notes.map((note) => note.split(': ')[1])).toEqual([
      's99.',
      'Wu, Di (44).',
      'Oh, Cy (43).',
      'Yu, Ed (45).',
      'Li, Bo (42).',
    ]);
  });

  test('reads the same in French, in UTF-16 with tabs, and under a title', async () => {
    const marks = await marksFor(files);
    const french = 'Étudiant;Identifiant;Groupe;Pendu (7)\nPoints possibles;;;10,00\nBo;41;A;\n';
    expect(fill(french, marks).csv).toBe(french.replace('A;', 'A;9,17'));
    const tabs = Buffer.from(`\ufeffGrades\n\n${french.replaceAll(';', '\t')}\n\t\t\n`, 'utf16le');
    expect(fill(tabs, marks).csv).toBe(french.replace('A;', 'A;9,17').replaceAll(';', '\t'));
  });

  test('says so when it has no maximum to scale to', async () => {
    const { csv, notes } = fill('Student,ID,Section,Hangman\nBo,41,,\n', await marksFor(files));
    expect([csv, notes[0]]).toEqual([
      'Student,ID,Section,Hangman\nBo,41,,11\n',
      expect.stringContaining('not scaled'),
    ]);
  });

  test('goes by a whole name only when there is no id, and never by another LMS’s id', async () => {
    const marks = await marksFor([
      'cy_oh.py',
      'Bo Li.py',
      'Ann_44_assignsubmission_file/hangman.py',
    ]);
    expect(changesIn(book, fill(book, marks, '5512').csv, 1)).toEqual({
      '43 Hangman (5512)': '22',
    });
  });
});

describe('Moodle’s worksheet', () => {
  const files = [
    'Ada_41_assignsubmission_file/a.py',
    'Bo_42_assignsubmission_file/a.py',
    'Cy_43_assignsubmission_file/a.py',
  ];

  test.each([';', ',', '\t', ':'])(
    'split by %j keeps its comments and locks',
    async (delimiter) => {
      const rows =
        moodleRow('Ada', 41, { comment: 'Gut.' }) +
        moodleRow('Bo', 42, { comment: 'Alt' }) +
        moodleRow('Cy', 43, { open: 'Nein' });
      const book = (MOODLE_HEAD + rows.replaceAll('6,00', '"6,00"')).replace(/;(?! )/g, delimiter);
      const marks = await marksFor(files, { 41: { comment: '=1 <b>&\nok' } });
      const { csv } = fill(book, marks);
      expect(changesIn(book, csv, 1, delimiter)).toEqual({
        'Ada Bewertung': '5,5',
        'Ada Feedback als Kommentar': 'Gut.<p>=1 &lt;b&gt;&amp;<br>ok</p>',
        'Bo Bewertung': '5,5',
      });
      expect(csv).toMatch(/^\ufeff.*\r\n/);
      expect(fill(csv, marks).csv).toBe(csv);
    },
  );

  test('without a column of comments keeps its dates', async () => {
    const book =
      'Identifier,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)\nParticipant 41,Submitted,12.00,12.00,Yes,-,"Monday, 5 October 2026, 2:03 PM"\n';
    expect(
      changesIn(book, fill(book, await marksFor(files, { 41: { comment: 'Hi' } })).csv, 0),
    ).toEqual({ 'Participant 41 Grade': '11' });
  });

  test('gives a team’s points to its members, and not to whoever has the team’s number', async () => {
    const rows = [
      [41, 'Red'],
      [42, 'Blue'],
      [43, 'Blue'],
    ].map(([id, team]) => `Participant ${id},S${id},Submitted,${team},,12.00,Yes,-,\n`);
    const book = `Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\n${rows.join('')}`;
    const { csv } = fill(book, await marksFor(['Blue_41_assignsubmission_file/a.py']));
    expect(changesIn(book, csv, 1)).toEqual({ 'S42 Grade': '11', 'S43 Grade': '11' });
  });
});

test.each([
  ['apple,pear,plum,fig\n1,2,3,4', /neither Canvas’s/],
  ['', /neither Canvas’s/],
  ['ID,SIS User ID,Section,Hangman (1)\n41,42,,', /neither Canvas’s/],
  [zipOf({ 'xl/a': '' }), /not a CSV file/],
  [`${CANVAS_HEAD}Bo,41,,,,,\n"Cy,42,,,,,\n`, /quotation mark/],
])('gradebook %# is refused with its cause', (csv, message) => {
  expect(() => fill(csv, [])).toThrow(message);
});

describe('feedback', () => {
  const context = { assignment: hangman, weights: WEIGHTS, answers: true };
  const place = { file: 'hangman.py', line: 1 };
  const mend = {
    slip: 'A slip.',
    change: { ...place, removed: ['pass'], added: ['print(word)'] },
    checks: [],
  };
  const located = {
    ...ONE_FAULT,
    faults: [{ ...ONE_FAULT.faults[0], place, proved: true, did: 'Nothing.', mend }],
  };

  test('for Canvas is the student’s own file, of the same kind and under the downloaded name', async () => {
    const files = {
      'ada_LATE_41_410_hangman-1.py': 'pass\n',
      'bo_42_420_h.ipynb': notebookOf(['a = 1']),
      'cy_43_430_w.zip': zipOf({ 'w/h.py': 'pass' }),
      'di_44_440_essay.docx': '',
    };
    const marks = await marksFor(files, { 41: { report: located, comment: 'Well done, Ada' } });
    const { zip, notes } = await feedbackZip(marks, context);
    const [ada, bo] = Object.values(unzipped(zip));
    expect(Object.keys(unzipped(zip))).toEqual(Object.keys(files).slice(0, 3));
    expect(ada).toMatch(/^(#.*\n)+pass\n$/);
    expect(ada).toMatch(
      /11 of 12[^]*Well done, Ada[^]*Line 1: No end[^]*Nothing\.[^]*A slip\.[^]*\+ print\(word\)/,
    );
    expect(codeOfNotebook(bo)).toMatch(/11 of 12[^]*\na = 1\n$/);
    expect(bo).not.toMatch(/\bada/i);
    expect(Object.keys(unzipSync(unzipSync(zip)['cy_43_430_w.zip']))).toEqual([
      'feedback.html',
      'h.py',
    ]);
    expect(notes.join()).toContain('di (44)');
    expect(
      Object.values(unzipped((await feedbackZip(marks, { ...context, answers: false })).zip))[0],
    ).not.toContain('print(word)');
  });

  test('for the others is a page in the student’s place, where their text stays text', async () => {
    const files = [
      'z/<b>_41_assignsubmission_file_/a.py',
      'Bo_42_assignsubmission_file_a.py',
      '1-2 - Cy - Oct 5, 2026 529 PM - a.py',
      'mon/di/hangman.py',
      'mon/ed/hangman.py',
      'tue/di/hangman.py',
      'tue/x/hangman.py',
    ];
    const pages = unzipped(
      (
        await feedbackZip(
          await marksFor(files, { 41: { comment: '<script>', report: UNCHECKED } }),
          context,
        )
      ).zip,
    );
    expect(Object.keys(pages).slice(0, 5)).toEqual([
      '<b>_41_assignsubmission_file_/feedback.html',
      'Bo_42_assignsubmission_file_feedback.html',
      '1-2 - Cy - Oct 5, 2026 529 PM - feedback.html',
      'di_feedback.html',
      'di_2_feedback.html',
    ]);
    expect(Object.values(pages)[0]).not.toMatch(/<b>|<script>/);
    expect(Object.values(pages)[0]).toContain('not been decided');
  });

  test('no text gets out of a Python comment', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(...'a"\\ \r\n\f\0\x1b\x85\u2028') }),
        (text) => {
          expect(letterAsComments([{ heading: text, lines: [text] }])).toMatch(
            /^# FEEDBACK\n#\n(#[^\p{Cc}\u2028]*\n)+$/u,
          );
        },
      ),
    );
  });
});
