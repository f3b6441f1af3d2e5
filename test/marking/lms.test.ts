import { expect, test } from 'vitest';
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
  expect(ada).toMatchObject({ late: true, isInDoubt: false, choices: { length: 3 } });
  expect(ada.program).toEqual({
    entry: 'hangman.py',
    files: { 'hangman.py': `import art\n${NEW}`, 'art.py': 'A = 1', 'words.txt': 'new' },
  });
  expect(ada.notes.join()).toContain('lab1.py');
});

test('two games of different names put the choice in doubt', async () => {
  const rows = await exported({ 'ada_7_90_hangman.py': OLD, 'ada_7_91_final.py': NEW });
  expect(rows).toMatchObject([{ source: NEW, isInDoubt: true }]);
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
    { id: 'a_li', source: NEW, isInDoubt: false },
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
