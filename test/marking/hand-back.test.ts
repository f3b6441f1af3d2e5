import * as fc from 'fast-check';
import { unescape } from 'html-escaper';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { uncheckedReport } from '../../src/checker/check-program.ts';
import { feedbackZip } from '../../src/marking/feedback/feedback-zip.ts';
import { letterAsComments } from '../../src/marking/feedback/letter.ts';
import { fillGradebook } from '../../src/marking/gradebook/fill-gradebook.ts';
import { itemsNamed, readGradebook } from '../../src/marking/gradebook/read-gradebook.ts';
import { notebookOf } from '../../src/marking/notebook.ts';
import { withOwner, withSubmissions } from '../../src/marking/add-files.ts';
import { withComment, withGiven } from '../../src/marking/points.ts';
import {
  CANVAS_HEAD,
  canvasRow,
  changesIn,
  gradesForCanvas,
  MOODLE_HEAD,
  moodleRow,
  unzipped,
} from './exports.ts';
import { submissionsIn, zipOf, type Contents } from './handed-in.ts';
import { reportFailing, SCHEME } from './marks.ts';

const ONE_FAULT = reportFailing({ loss: 'No end' });
const UNCHECKED = uncheckedReport(hangman, 'No.');

/** Each student gets 11 of 12, unless `changes` says otherwise under their id or name. */
async function marksFor(files: Contents | string[], changes = {}) {
  const contents = Array.isArray(files)
    ? Object.fromEntries(files.map((name) => [name, 'pass\n']))
    : files;
  return (await submissionsIn(contents)).map((submission) => {
    const { given, comment = '', ...rest } = changes[submission.id ?? submission.student] ?? {};
    const mark = withComment(withGiven({ submission }, given, SCHEME), comment, SCHEME);
    return { ...mark, report: ONE_FAULT, ...rest };
  });
}

const sheetOf = (marks) => ({ ...SCHEME, id: '', name: '', assignment: 'hangman', marks });

function fill(csv: string | Uint8Array, marks, item = '', decision = undefined) {
  const gradebook = readGradebook('grades.csv', Buffer.from(csv));
  return fillGradebook(gradebook, itemsNamed(gradebook, item)[0], sheetOf(marks), decision);
}

describe('Canvas’s gradebook', () => {
  const book =
    CANVAS_HEAD +
    canvasRow('Li, Bo', 41) +
    canvasRow('Li, Bo', 42, '3') +
    canvasRow('Oh, Cy', 43, '7') +
    canvasRow('Wu, Di', 44, '8') +
    canvasRow('Yu, Ed', 45, 'EX') +
    canvasRow('Ng, Fi', 46, 'N/A');
  const files = [41, 42, 43, 45, 46, 99].map((id) => `s${id}_${id}_${id}0_hangman.py`);

  test('gets back only who they are and the new grades, and names everyone left out', async () => {
    const { csv, notes } = fill(
      book,
      await marksFor(files, {
        42: { given: { share: 0 }, comment: 'Hi' },
        43: { report: UNCHECKED },
      }),
      'hangman',
    );
    expect(csv).toBe(
      'Student,ID,SIS User ID,Section,Hangman (5512)\n"Li, Bo",41,0041,CS 1,22\n"Li, Bo",42,0042,CS 1,0\n',
    );
    expect(notes.map((note) => note.split(': ')[1])).toEqual([
      'Oh, Cy (43).',
      's99.',
      'Yu, Ed (45); Ng, Fi (46).',
      'Wu, Di (44).',
      'Li, Bo (42).',
    ]);
  });

  test('is whole only when every student on the sheet got a grade in the right column', async () => {
    const [first, ...rest] = await marksFor(files);
    const tones = [[first], [first, ...rest], []].map((marks) => fill(book, marks, '5512').isWhole);
    expect(tones).toEqual([true, false, false]);
    expect(fill(book, [], '5512').summary).toBe('No grade was filled in under “Hangman (5512)”.');
    expect(fill(book.replace('Hangman', 'Word Reveal'), [first], '5512')).toMatchObject({
      isWhole: false,
      notes: expect.arrayContaining([expect.stringContaining('another assignment')]),
    });
  });

  test('leaves out points that were given before a resubmission', async () => {
    const given = await marksFor(files.slice(0, 1), { 41: { given: { share: 8 / 12 } } });
    const later = await submissionsIn({ 's41_41_999_hangman-1.py': 'print()' });
    const { marks } = withSubmissions(sheetOf(given), later);
    const { csv, notes } = fill(book, [{ ...marks[0], report: reportFailing({}) }], '5512');
    expect([gradesForCanvas(csv), notes[0]]).toEqual([
      {},
      expect.stringMatching(/look.*Li, Bo \(41\)/),
    ]);
  });

  test.each([
    ['0.00', ['', ''], /worth 0 points/, '11', '1'],
    ['ten', ['', ''], /are “ten”, which is not a number/, '11', '1'],
    ['10.00', ['complete', ''], /complete\/incomplete/, '9.17', '10'],
    ['10.00', ['10.00', '0.00'], /complete\/incomplete/, '9.17', '10'],
    ['1.00', ['', ''], /complete\/incomplete/, '0.92', '1'],
  ])('worth %s and holding %j waits for a decision', async (most, cells, why, points, complete) => {
    const rows = cells.map((cell, at) => canvasRow('S', 41 + at, cell)).join('');
    const odd = CANVAS_HEAD.replace('24.00', most) + rows;
    const marks = await marksFor(files.slice(0, 2), { 42: { given: { share: 0.25 } } });
    expect(fill(odd, marks, '5512')).toMatchObject({
      grades: 0,
      question: expect.stringMatching(why),
    });
    expect(gradesForCanvas(fill(odd, marks, '5512', 'points').csv)[41]).toBe(points);
    expect(gradesForCanvas(fill(odd, marks, '5512', { completeAt: 50 }).csv)).toEqual({
      41: complete,
      42: '0',
    });
  });

  test('keeps a name that starts like a formula as text', async () => {
    const { csv } = fill(CANVAS_HEAD + canvasRow('=cmd()', 41), await marksFor(files), '5512');
    expect(csv).toContain(`\n"'=cmd()",41,`);
  });

  test('in Windows-1252 is read, with a warning', async () => {
    const bytes = Buffer.from(CANVAS_HEAD + canvasRow('Núñez, José', 41), 'latin1');
    const { csv, notes } = fill(bytes, await marksFor(files), '5512');
    expect([csv, notes[0]]).toEqual([
      expect.stringContaining('Núñez, José'),
      expect.stringContaining('not saved as UTF-8'),
    ]);
  });

  test('reads the same in French, in UTF-16 with tabs, and under a title', async () => {
    const marks = await marksFor(files);
    const french = 'Étudiant;Identifiant;Groupe;Pendu (7)\nPoints possibles;;;10,00\nBo;41;A;\n';
    const filled = 'Étudiant;Identifiant;Groupe;Pendu (7)\nBo;41;A;9,17\n';
    expect(fill(french, marks).csv).toBe(filled);
    const tabs = Buffer.from(`\ufeffGrades\n\n${french.replaceAll(';', '\t')}\n\t\t\n`, 'utf16le');
    expect(fill(tabs, marks).csv).toBe(filled.replaceAll(';', '\t'));
  });

  test('says so when it has no maximum to scale to', async () => {
    const marks = await marksFor(files.slice(0, 1));
    const { csv, notes, isWhole } = fill('Student,ID,Section,Hangman\nBo,41,,\n', marks);
    expect([isWhole, csv, notes[0]]).toEqual([
      false,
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
    expect(gradesForCanvas(fill(book, marks, '5512').csv)).toEqual({ 43: '22' });
  });

  test('gives no grade to a student with two rows', async () => {
    const { csv, notes } = fill(book, await marksFor(['Cy Oh.py', files[2]]), '5512');
    expect([gradesForCanvas(csv), notes[0]]).toEqual([
      {},
      expect.stringMatching(/two rows.*Oh, Cy/),
    ]);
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

  test.each([
    ['Blue', ['Red', 'Blue', 'Blue'], [42, 43]],
    ['Adas team', ['Red', "Ada's team", 'Ada'], [42]],
    ['RD A B', ['Red', 'Blue', 'R&D: A_B'], [43]],
    ['Lab 1 Team 2', ['Lab 2 Team 1', 'Lab 1 Team 2', 'Lab 2 Team 1'], [42]],
    ['Renamed', ['Red', 'Blue', 'Blue'], []],
    ['AB', ['Red', 'A/B', 'AB'], []],
  ])('gives the team %s, among %j, only to its members', async (folder, teams, members) => {
    const rows = teams.map(
      (team, at) => `Participant ${41 + at},S${41 + at},Submitted,${team},,12.00,Yes,-,\n`,
    );
    const book = `Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\n${rows.join('')}`;
    const { csv } = fill(book, await marksFor([`${folder}_41_assignsubmission_file/a.py`]));
    expect(changesIn(book, csv, 1)).toEqual(
      Object.fromEntries(members.map((id) => [`S${id} Grade`, '11'])),
    );
  });

  test.each([
    ['', 'Use x < 3.\nWell done & thanks'],
    ['Alt', 'Gut'],
    ['Take a look', 'ok'],
    ['- a colleague’s list', '=1'],
  ])('that Moodle exports again, with %j before, has %j once', async (before, comment) => {
    const marks = await marksFor(files, { 41: { comment } });
    const sent = (cell: string) => {
      const book = MOODLE_HEAD + moodleRow('Ada', 41, { comment: `"${cell}"` });
      return changesIn(book, fill(book, marks).csv, 1, ';')['Ada Feedback als Kommentar'];
    };
    const asExported = (html: string) =>
      unescape(html.replaceAll('</p>', '   ').replace(/<.*?>/g, ''));
    const first = asExported(sent(before));
    const bare = (text: string) => text.replace(/\s/g, '');
    expect(bare(first)).toBe(bare(before + comment));
    expect(bare(asExported(sent(first)))).toBe(bare(first));
  });

  test('sends neither the points nor the comment of a row that needs a look', async () => {
    const book = MOODLE_HEAD + moodleRow('Ada', 41);
    const marks = await marksFor(files, { 41: { comment: 'Hi', report: UNCHECKED } });
    expect(changesIn(book, fill(book, marks).csv, 1, ';')).toEqual({});
  });
});

const inBytes = (hex: string) =>
  Buffer.concat([Buffer.from(CANVAS_HEAD), Buffer.from(hex, 'hex'), Buffer.from(',41,,,,,\n')]);

test.each([
  ['apple,pear,plum,fig\n1,2,3,4', /neither Canvas’s/],
  ['', /neither Canvas’s/],
  ['ID,SIS User ID,Section,Hangman (1)\n41,42,,', /neither Canvas’s/],
  [zipOf({ 'xl/a': '' }), /not a CSV file/],
  [`${CANVAS_HEAD}Bo,41,,,,,\n"Cy,42,,,,,\n`, /quotation mark/],
  [inBytes('c8e2e0ed'), /older encoding.*CSV UTF-8/],
  [inBytes('8e529363'), /older encoding.*CSV UTF-8/],
  [
    MOODLE_HEAD + moodleRow('Ada', 41) + moodleRow('Bo', 42).replace('6,00', '6 pts'),
    /“Bestwertung” is “6 pts” in the row of Teilnehmer\/in42/,
  ],
  [
    'Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 41,Ada,Submitted,,ten\n',
    /“Maximum Grade” is “ten” in the row of Participant 41/,
  ],
])('gradebook %# is refused with its cause', (csv, message) => {
  expect(() => fill(csv, [])).toThrow(message);
});

test('a workbook is refused with what to do', () => {
  expect(() => readGradebook('grades.xlsx', zipOf({ 'xl/a': '' }))).toThrow(/Save it as CSV/);
});

describe('feedback', () => {
  const context = { ...SCHEME, assignment: hangman, answers: true };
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

  test('for Canvas is the student’s own work, whole, with its numbering, under the downloaded name', async () => {
    const notebook = JSON.parse(notebookOf(['a = 1']));
    notebook.cells.unshift({ cell_type: 'markdown', metadata: {}, source: '# My game' });
    const work = { 'w/h.py': 'import art', 'w/art.py': 'A = 1', 'w/shot.png': '\x89PNG' };
    const files = {
      'ada_LATE_41_410_hangman-1.py': 'pass\n',
      'bo_42_420_h.ipynb': JSON.stringify(notebook),
      'cy_43_430_w.zip': zipOf(work),
      'di_44_440_essay.docx': '',
    };
    const marks = await marksFor(files, { 41: { report: located, comment: 'Well done, Ada' } });
    const { zip, notes } = await feedbackZip(marks, context);
    const [ada, bo] = Object.values(unzipped(zip));
    expect(Object.keys(unzipped(zip))).toEqual(Object.keys(files).slice(0, 3));
    expect(ada).toMatch(/^pass\n\n(#.*\n)+$/);
    expect(ada).toMatch(
      /11 of 12[^]*Well done, Ada[^]*Line 1: No end[^]*Nothing\.[^]*A slip\.[^]*\+ print\(word\)/,
    );
    expect(JSON.parse(bo).cells).toEqual([
      ...notebook.cells,
      expect.objectContaining({ source: expect.stringContaining('11 of 12') }),
    ]);
    expect(bo).not.toMatch(/\bada/i);
    expect(unzipped(unzipSync(zip)['cy_43_430_w.zip'])).toEqual({
      ...work,
      'feedback.html': expect.stringContaining('11 of 12'),
    });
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
      (await feedbackZip(await marksFor(files, { 41: { comment: '<script>' } }), context)).zip,
    );
    expect(Object.keys(pages).slice(0, 5)).toEqual([
      '<b>_41_assignsubmission_file_/feedback.html',
      'Bo_42_assignsubmission_file_feedback.html',
      '1-2 - Cy - Oct 5, 2026 529 PM - feedback.html',
      'di_feedback.html',
      'di_2_feedback.html',
    ]);
    expect(Object.values(pages)[0]).not.toMatch(/<b>|<script>/);
  });

  test('leaves out and names a row that needs a look, and gives Moodle’s order', async () => {
    const files = ['Ada_41_assignsubmission_file/a.py', 'Bo_42_assignsubmission_file/a.py'];
    const { zip, notes } = await feedbackZip(
      await marksFor(files, { 41: { report: UNCHECKED } }),
      context,
    );
    expect(Object.keys(unzipped(zip))).toEqual(['Bo_42_assignsubmission_file/feedback.html']);
    expect(notes).toEqual([
      expect.stringContaining('grades first'),
      expect.stringMatching(/look.*Ada \(41\)/),
    ]);
  });

  test('on an emailed file goes back under the student’s name in Canvas', async () => {
    const marks = await marksFor({
      'ada_41_410_hangman.py': 'old = 1\n',
      'hangman.py': 'new = 1\n',
    });
    const [mark] = withOwner(sheetOf(marks), 1, 0).marks;
    expect(unzipped((await feedbackZip([{ ...mark, report: ONE_FAULT }], context)).zip)).toEqual({
      'ada_41_410_hangman.py': expect.stringMatching(/^new = 1\n\n# FEEDBACK/),
    });
  });

  test('no text gets out of a Python comment', async () => {
    await fc.assert(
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
