import { describe, expect, test } from 'vitest';
import { collect, handIn, submissionsIn, zipOf } from './handed-in.ts';

const GAME = 'input()\n';
const games = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, GAME]));

describe('the student', () => {
  test.each([
    [
      ['ada.py', 'bo.PY'],
      ['ada', 'bo'],
    ],
    [['hangman.py'], ['hangman']],
    [['./hangman.py'], ['hangman']],
    [['/home/me/class/ada/hangman.py'], ['ada']],
    [['class/ada.py'], ['ada']],
    [
      ['class/s10.py', 'class/s9.py'],
      ['s9', 's10'],
    ],
    [
      ['class/ada/hangman.py', 'class/bo/src/main.py', 'class/cy.py'],
      ['ada', 'bo', 'cy'],
    ],
    [
      ['C:\\class\\ada\\hangman.py', 'C:\\class\\bo\\hangman.py'],
      ['ada', 'bo'],
    ],
    [
      ['mon/ada/h.py', 'mon/bo/h.py', 'tue/cy/h.py', 'tue/di/h.py'],
      ['ada', 'bo', 'cy', 'di'],
    ],
    [
      ['ada/hangman_10_12_final.py', 'bo/hangman.py'],
      ['ada', 'bo'],
    ],
    [
      ['lovelaceada_41_882_hangman.py', 'x/li_bo_LATE_7_9_hangman-1.py'],
      ['li_bo', 'lovelaceada'],
    ],
    [['Ada Lovelace_41_assignsubmission_file/v_1_2_x.py'], ['Ada Lovelace']],
    [['Bo Li_7_assignsubmission_file_hangman.py'], ['Bo Li']],
    [
      ['sent_2026_12_25/ada.py', 'sent_2026_12_25/bo.py'],
      ['ada', 'bo'],
    ],
    [
      ['mon/a.py', 'mon/b.py', 'mon/c.py', 'di/hangman.py'],
      ['a', 'b', 'c', 'di'],
    ],
  ])('of %j is %j', async (paths, students) => {
    expect((await submissionsIn(games(paths))).map(({ student }) => student)).toEqual(students);
  });

  test('is the name of their own zip, or of their folder in the class’s', async () => {
    const own = { 'ada.zip': zipOf(games(['work/hangman.py'])), 'bo.zip': zipOf(games(['h.py'])) };
    expect(await submissionsIn({ 'class.zip': zipOf(own) })).toMatchObject([
      { student: 'ada', path: 'class.zip/ada.zip/work/hangman.py', source: GAME },
      { student: 'bo', path: 'class.zip/bo.zip/h.py', source: GAME },
    ]);
  });

  test('keeps their accents when the zip does not say that it is UTF-8', async () => {
    const zip = zipOf(games(['José.py']));
    zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
    expect(await submissionsIn({ 'class.zip': zip })).toMatchObject([{ student: 'José' }]);
  });
});

test('an older zip’s names are read, and a bad checksum is not the student’s fault', async () => {
  const packed = zipOf(games(['Jos# M%ller.py', 'bo.py'])).toString('latin1');
  const zip = Buffer.from(packed.replaceAll('Jos# M%ller', 'Jos\x82 M\x81ller'), 'latin1');
  zip.writeUInt32LE(1, zip.lastIndexOf('PK\x01\x02') + 16);
  expect(await submissionsIn({ 'class.zip': zip })).toMatchObject([
    { student: 'bo', notes: [expect.stringContaining('damaged')] },
    { student: 'José Müller', notes: [] },
  ]);
});

describe('an export', () => {
  test('from Canvas gives each student a row, and macOS’s extras none', async () => {
    const zip = zipOf({
      'ada_1_11_hangman.py': GAME,
      'ada_1_12_screenshot.png': 'picture',
      'bo_LATE_2_21_essay.docx': 'words',
      'cy_3_text.html': '<p>sorry</p>',
      'di_4_41_work.zip': zipOf({
        ...games(['hangman.py', 'venv/lib/pip.py']),
        'hangman_art.py': 'A=1',
      }),
      '__MACOSX/._ada_1_11_hangman.py': '\0\u0005',
      '.DS_Store': '\0',
    });
    expect(await submissionsIn({ 'submissions.zip': zip })).toMatchObject([
      {
        student: 'ada',
        path: 'submissions.zip/ada_1_11_hangman.py',
        source: GAME,
        notes: ['Also handed in, and not checked: screenshot.png.'],
      },
      { student: 'bo', source: null, notes: [expect.stringMatching(/No \.py file.*essay\.docx/)] },
      { student: 'cy', source: null },
      { student: 'di', source: GAME, notes: ['Also handed in, and not checked: hangman_art.py.'] },
    ]);
  });

  test('from Moodle keeps two students of one name apart, and one who sent nothing', async () => {
    const zip = zipOf({
      'Bo Li_1_assignsubmission_file/': '',
      'Bo Li_1_assignsubmission_file/hangman.py': GAME,
      'Bo Li_1_assignsubmission_onlinetext/onlinetext.html': 'Here it is',
      'Bo Li_2_assignsubmission_file/hangman.pdf': '%PDF-',
      'Cy Oh_3_assignsubmission_file/': '',
    });
    expect(await submissionsIn({ 'CS1-Hangman-77.zip': zip })).toMatchObject([
      { student: 'Bo Li', source: GAME },
      { student: 'Bo Li', source: null },
      { student: 'Cy Oh', notes: ['No .py file was handed in, only an empty folder.'] },
    ]);
  });
});

describe('two files of one name each get a row', () => {
  test('when dropped together', async () => {
    const files = [...handIn({ 'work.py': 'input()' }), ...handIn({ 'work.py': 'pass' })];
    expect(await collect(files)).toMatchObject({
      submissions: [{ files: [{ text: 'input()' }] }, { files: [{ text: 'pass' }] }],
    });
  });

  test('inside one zip', async () => {
    const zip = zipOf({ 'one.py': 'first', 'two.py': 'second' }).toString('latin1');
    const twins = Buffer.from(zip.replaceAll('two.py', 'one.py'), 'latin1');
    const rows = await submissionsIn({ 'class.zip': twins });
    expect(rows.map(({ source }) => source)).toEqual(['first', 'second']);
  });
});

describe('a file', () => {
  const TEXT = "print('¡Olé!')\r\n";

  test.each([
    [Buffer.from(`\ufeff${TEXT}`), []],
    [Buffer.from(TEXT, 'latin1'), [expect.stringContaining('Windows-1252')]],
    [Buffer.from(`\ufeff${TEXT}`, 'utf16le'), [expect.stringContaining('UTF-16')]],
    [Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(), [expect.stringContaining('UTF-16')]],
  ])('reads the same in encoding %#', async (bytes, notes) => {
    expect(await submissionsIn({ 'a.py': bytes })).toMatchObject([
      { source: "print('¡Olé!')\n", notes },
    ]);
  });

  test('that is empty, renamed or a broken zip says so, and spoils no other', async () => {
    const files = { 'a.py': '', 'b.py': zipOf({ 'word/x': '' }), 'c.zip': 'PK', 'd.py': GAME };
    expect(await submissionsIn(files)).toMatchObject([
      { source: '', notes: ['The file is empty.'] },
      { source: null, notes: [expect.stringContaining('not a text file')] },
      { student: 'c', notes: expect.arrayContaining(['c.zip is damaged, or is not a zip.']) },
      { source: GAME, notes: [] },
    ]);
  });

  test('that cannot be unpacked spoils no other in its zip', async () => {
    const zip = zipOf(games(['a.py', 'b.py', 'c.py']));
    const unknownCompression = 99;
    zip.writeUInt16LE(unknownCompression, zip.indexOf('PK\x01\x02') + 10);
    const rows = await submissionsIn({ 'class.zip': zip });
    expect(rows.map(({ source }) => source)).toEqual([null, GAME, GAME]);
    expect(rows[0]?.notes[0]).toMatch(/a\.py could not be read/);
  });

  test('that is nobody’s work is passed over, but a lone document gets a row', async () => {
    const files = games(['c/ada.py', 'c/ada.pdf', 'c/bo.docx', 'c/lowerwords.txt']);
    expect(await collect(handIn(files))).toMatchObject({
      submissions: [
        { student: 'ada', path: 'c/ada.py' },
        { student: 'bo', program: null },
      ],
      passedOver: ['c/lowerwords.txt'],
    });
  });
});
