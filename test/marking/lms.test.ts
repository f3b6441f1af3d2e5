import { expect, test } from 'vitest';
import { GOOD_GAME, REVEAL_GAME, STARTER } from './class-files.ts';
import { submissionsIn, zipOf, type Contents } from './handed-in.ts';

const game = (name: string) => `# ${name}\nwhile True:\n    letter = input()\n`;
const [OLD, NEW] = [game('old'), game('new')];
const exported = (contents: Contents) =>
  submissionsIn({ 'export_2026_10_05.zip': zipOf(contents) });

test.each([
  ['lovelaceada_4107_88213_hangman.py', 'lovelaceada', '4107', false],
  ['lovelaceada_LATE_4107_88213_10_2_hangman.py', 'lovelaceada', '4107', true],
  ['lab_2_4107_88213_hangman.py', 'lab_2', '4107', false],
  ['lab_2_41_882_hangman.py', 'lab_2', '41', false],
  ['lab_3_LATE_4107_88213_hangman.py', 'lab_3', '4107', true],
  ['lab_3_4107_text.html', 'lab_3', '4107', false],
  ['hangmanteam1_4107_88213_hangman.py', 'hangmanteam1', '4107', false],
  ['ada_2026_88213_hangman.py', 'ada', '2026', false],
  ['LATE_anon_aB3xZ_88213_hangman.py', 'anon_aB3xZ', 'aB3xZ', true],
  ['Ada Lovelace_41_assignsubmission_file_/hangman.py', 'Ada Lovelace', '41', false],
  ['Participant_41_assignsubmission_file_hangman.py', 'Participant', '41', false],
  ['Project_1_20067930_attempt_2026-10-05-14-03-22_hangman.py', '20067930', '20067930', false],
  ['123-456 - Ada Love-Lace - Oct 5, 2026 529 PM/hangman.py', 'Ada Love-Lace', '123', false],
  ['123-456 - Ada Lovelace - Oct 5, 2026 1129 AM - hangman.py', 'Ada Lovelace', '123', false],
])('%s is %s, with the id %s', async (name, student, id, late) => {
  expect(await exported({ [name]: NEW })).toMatchObject([{ student, id, late }]);
});

test('Canvas: the latest game is marked, with the files beside it under their own names', async () => {
  const [ada, ...others] = await exported({
    'ada_7_90_hangman.py': OLD,
    'ada_7_91_words.txt': 'old',
    'ada_7_92_art.py': 'A = 1',
    'ada_LATE_7_100_hangman-1.py': `import art\n${NEW}`,
    'ada_LATE_7_101_words-1.txt': 'new',
    'ada_LATE_7_102_lab1.py': 'print(input("Your age? "))',
  });
  expect(others).toEqual([]);
  expect(ada).toMatchObject({ late: true, rival: undefined, choices: { length: 3 } });
  expect(ada.program).toEqual({
    entry: 'hangman.py',
    files: { 'hangman.py': `import art\n${NEW}`, 'art.py': 'A = 1', 'words.txt': 'new' },
  });
  expect(ada.notes.join()).toContain('lab1.py');
});

test('two games of different names put the choice in doubt', async () => {
  const rows = await exported({ 'ada_7_90_hangman.py': OLD, 'ada_7_91_final.py': NEW });
  expect(rows).toMatchObject([{ source: NEW, rival: 'hangman.py' }]);
});

test.each([
  'hangman final draft.py',
  'hangman_template.py',
  'hangman_starter.py',
  'hangman_old.py',
  'hangman_test.py',
  'reveal.py',
  'hangman.py.txt',
  'hangman.py-1.txt',
  'my game.txt',
])('a later game called %s is the one that is marked', async (name) => {
  const rows = await exported({ 'ada_7_90_hangman.py': OLD, [`ada_7_91_${name}`]: NEW });
  expect(rows).toMatchObject([{ source: NEW, program: { entry: expect.stringMatching(/\.py$/) } }]);
});

test.each([
  ['hangman-1.py', STARTER, 'hangman.py'],
  ['hangman-1.py', REVEAL_GAME, 'hangman.py'],
  ['hangman-1.py', 'print(1)', 'hangman.py'],
  ['final.py', '', 'final.py'],
  ['final.txt', 'while guess\n    letter = input()', 'final.txt'],
  ['hangman.docx', '', 'hangman.docx'],
  ['report.docx', '', undefined],
  ['final.rar', 'Rar!', 'final.rar'],
  ['notes.txt', 'For hangman I ask for input while a letter is left.', undefined],
  ['notes.json', '{"hangman": "input for a letter"}', undefined],
  ['final.py', GOOD_GAME, undefined],
])('later file %#, %s, does not take the game’s place', async (name, text, rival) => {
  const rows = await exported({ 'ada_7_90_hangman.py': GOOD_GAME, [`ada_7_91_${name}`]: text });
  expect(rows).toMatchObject([{ source: GOOD_GAME, rival }]);
});

test('the starter and the other games beside a student’s Hangman raise no doubt', async () => {
  const own = { 'hangman.py': STARTER, 'a.py': REVEAL_GAME, 'draft.py': GOOD_GAME };
  expect(await exported({ 'ada_7_90_work.zip': zipOf(own) })).toMatchObject([
    { source: GOOD_GAME, rival: undefined, lookalike: undefined },
  ]);
});

test.each([
  [
    ['ada_41_410_hangman.py', 'bo_42_420_hangman.py'],
    ['ada', 'bo'],
  ],
  [['ada_41_410_hangman.py'], ['ada']],
  [['Ada_41_assignsubmission_file/hangman.py'], ['Ada']],
  [
    ['ada/hangman.py', 'bo/hangman.py'],
    ['ada', 'bo'],
  ],
  [
    ['ada.py', 'bo.py'],
    ['ada', 'bo'],
  ],
])('a class’s zip with a name like Canvas’s, holding %j, is %j', async (paths, students) => {
  const zip = zipOf(Object.fromEntries(paths.map((path) => [path, NEW])));
  const rows = await submissionsIn({ 'COMP_101_2026_hangman.zip': zip });
  expect(rows.map(({ student }) => student)).toEqual(students);
});

test('a student’s own zip from Canvas is theirs, even when it comes alone', async () => {
  const zip = zipOf({ 'lab_1_2_final.py': NEW });
  expect(await submissionsIn({ 'ada_41_410_work.zip': zip })).toMatchObject([{ id: '41' }]);
});

test('Blackboard: attempts join, and nobody vanishes', async () => {
  const rows = await exported({
    'Project_1_a_li_attempt_2026-10-05-14-03-22.txt': 'Name: A Li',
    'Project_1_a_li_attempt_2026-10-05-14-03-22_hangman.py': OLD,
    'Project_1_a_li_attempt_2026-10-06-09-00-00_work.zip': zipOf({ 'hangman.py': NEW }),
    'Project_1_bo_attempt_2026-10-05-14-03-22_essay.docx': '',
    'Project_1_cy_attempt_2026-10-05-14-03-22.txt': 'Name: Cy',
  });
  expect(rows).toMatchObject([
    { id: 'a_li', source: NEW, rival: undefined },
    { id: 'bo', source: null },
    { id: 'cy', source: null },
  ]);
});

test('Brightspace: attempts go by their dates, and the index is nobody’s', async () => {
  const rows = await exported({
    '123-456 - Ada Lovelace - Oct 5, 2026 1229 PM/hangman.py': OLD,
    '123-456 - Ada Lovelace - Oct 5, 2026 105 PM/hangman.py': NEW,
    '123-456 - Ada Lovelace - Sep 30, 2026 529 PM/hangman.py': OLD,
    '124-456 - Ada Lovelace - Oct 5, 2026 529 PM - hangman.py': OLD,
    'index.html': '',
  });
  expect(rows).toMatchObject([{ id: '123', source: NEW }, { id: '124' }]);
});

test('students’ own names with numbers in them are not taken for Canvas’s', async () => {
  const rows = await exported({
    'ada/lab_1_2_final.py': NEW,
    'bo/lab_1_2_final.py': NEW,
    'cy/hangman.py': NEW,
  });
  expect(rows.map(({ student, id }) => [student, id])).toEqual([
    ['ada', null],
    ['bo', null],
    ['cy', null],
  ]);
});
