import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isWord } from '../../src/engine/letters.ts';
import { describeReading } from '../../src/words/describe-list.ts';
import { readWordList } from '../../src/words/read-word-list.ts';

const FIXTURES = 'test/words/fixtures/lists';
const PETS = ['cat', 'dog', 'emu'];

const wordsIn = (input, column?) => readWordList(input, column).words;
const reportOn = (input) => describeReading(readWordList(input), 10);

describe('a file as people save it', () => {
  test.each(readdirSync(FIXTURES).filter((name) => !name.startsWith('.')))('%s', (name) => {
    const { words, report } = readWordList(readFileSync(`${FIXTURES}/${name}`));
    expect(words).toEqual(['apple', 'café', 'œuvre', 'ñandú', 'kiwi']);
    expect(report.skipped).toEqual([]);
  });

  test.each([
    ['UTF-8', Buffer.from('año')],
    ['UTF-8', Buffer.from('\ufeffaño')],
    ['UTF-16LE', Buffer.from('\ufeffaño', 'utf16le')],
    ['UTF-16BE', Buffer.from('\ufeffaño', 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('año', 'latin1')],
  ])('encoding %# is %s', (encoding, bytes) => {
    expect(readWordList(bytes)).toMatchObject({ words: ['año'], report: { encoding } });
  });
});

test('words are trimmed, in small letters, composed and kept once, in order', () => {
  const { words, report } = readWordList(
    ' Zebra \nİZMİR\ncafe\u0301\nCAFÉ\nкот\nहिंदी\nzebra\u200b',
  );
  expect(words).toEqual(['zebra', 'izmir', 'café', 'кот', 'हिंदी']);
  expect(report.duplicates).toBe(2);
});

test.each([
  'cat\ndog\nemu',
  'cat\r\ndog\r\n\r\nemu\r\n',
  'cat\rdog\remu',
  'cat dog  emu',
  'cat, dog, emu.',
  'cat;dog;emu;',
  'cat\tdog\temu',
  'Pets: cat, dog, emu',
  'Our pets\ncat, dog, emu',
  '1. cat\n2) dog\n(3) emu',
  '1 cat\n2 dog\n3 emu',
  '1 - cat\n2 - dog\n3 - emu',
  '1. cat 2. dog 3. emu',
  'a. cat\nb. dog\nc. emu',
  '- cat\n* dog\n• emu',
  '- [ ] cat\n- [x] dog\n- [ ] emu',
  '"cat",\n"dog",\n"emu"',
  '“cat”, “dog”, “emu”',
  "words = ['cat', \"dog\",  # pets\n  'emu']",
  "words = '''cat dog emu'''.split()",
  'words = """\ncat dog\nemu""".split()',
  '{\n  "words": [\n    "c\\u0061t",\n    "dog", "emu"\n  ]\n}',
  'cat 1,200\ndog 35\nemu 4',
  'cat: 3\ndog: 2\nemu: 1',
  'cat,12\ndog,3\nemu,1\nTotal,16',
  '11\tcat\n12\tdog\n13\temu',
  '# pets\ncat\n\n  # more\ndog\nemu # a bird',
  'Pets\n\ncat\ndog\nemu',
  'Pets:\ncat\ndog\nemu',
  'Pets\n====\ncat\ndog\nemu',
  'Pets\n1. cat\n2. dog\n3. emu',
  'word\ncat\ndog\nemu',
  'Pet report\n""\nword\ncat\ndog\nemu',
  'Word,,\ncat,,\ndog,,\nemu,,',
  'kind,word\npet,cat\npet,dog\nbird,emu',
  'sep=;\nWord;Hint\ncat;pet\ndog;pal\nemu;bird',
  'word,hint\ncat,"purrs,\nand naps"\ndog,"a ""good"" boy"\nemu,runs',
  'word,hint\ncat,"purrs\ndog,barks\nemu,runs',
  'word,hint\ncat,purrs\nword,hint\ndog,barks\nemu,runs',
  'cat,Hint: it purrs\ndog,Hint: it barks\nemu,Hint: it runs',
  'id,pet,count\n1,cat,5\n2,dog,6\n3,emu,7',
  'Details,,Values\nid,pet,count\n1,cat,5\n2,dog,6\n3,emu,7',
  '| Word | Hint |\n|---|---|\n| cat | pet |\n| dog | pal |\n| emu | bird |',
  'cat - a small, furry pet\ndog - a big, loyal pet\nemu - a tall, fast bird',
  '1. cat (n.)\n2. dog [noun]\n3. emu',
  '1.\tcat\t2.\tdog\n3.\temu',
  'Term,What it means\nCat,it purrs\nDog,it barks\nEmu,it runs',
  '1. cat: it purrs\n2. dog: it barks\n3. emu: it runs',
])('%j is cat, dog, emu', (text) => {
  expect(readWordList(text)).toMatchObject({ words: PETS, report: { skipped: [] } });
});

describe('a table that could be read two ways', () => {
  const table = 'English,Spanish\ncat,gato\ndog,perro\nemu,emú';

  test.each([
    table,
    'cat;gato\ndog;perro',
    '1. cat,gato\n2. dog,perro',
    'Pets: cat, dog\nFruit: fig, kiwi',
    'a cat,1\na dog,2',
    'because friend\npeople school',
  ])('%j is asked about', (text) => {
    expect(readWordList(text)).toMatchObject({ outcome: 'choose-column', columns: [{}, {}] });
  });

  test('the question names the columns', () => {
    expect(readWordList(table).columns).toMatchObject([
      { number: 1, heading: 'English', samples: PETS },
      { number: 2, heading: 'Spanish', samples: ['gato', 'perro', 'emú'] },
    ]);
  });

  test.each([1, '1', 'english'])('column %j answers it', (column) => {
    expect(wordsIn(table, column)).toEqual(PETS);
  });

  test.each([
    [table, 3, 'no column 3'],
    [table, 'French', 'no column "French"'],
    ['cat\ndog', 2, 'not a table'],
  ])('a column that is not there is named (%#)', (text, column, message) => {
    expect(readWordList(text, column).message).toContain(message);
  });
});

describe('a list as a teacher lays it out', () => {
  const layout = (name) => readFileSync(`test/words/fixtures/layouts/${name}.txt`);
  const SIX = 'because friend people school water again';

  test.each([
    ['numbered-two-columns', SIX],
    ['wrapped', 'because friend people school would could should every water again'],
    ['parts-of-speech', 'abandon benefit curious'],
    ['first-word-like-a-header', 'answer believe centre'],
    ['one-word-heading', 'animals otter badger heron fox'],
  ])('%s loses no word', (name, words) => expect(wordsIn(layout(name)).join(' ')).toBe(words));

  test.each(['spaced-columns', 'anki-export'])('%s is asked about', (name) => {
    expect(readWordList(layout(name)).outcome).toBe('choose-column');
  });

  test.each([
    [layout('spaced-columns'), SIX],
    ['Pets,Fruit\ncat,fig\ndog,', 'cat fig dog'],
    ['answer,believe\ncentre,decide', 'answer believe centre decide'],
    ['Pets: cat, dog\nFruit: fig, kiwi', 'pets cat dog fruit fig kiwi'],
    ['cat\ndog', 'cat dog'],
  ])('all columns of list %# are read', (list, words) => {
    expect(wordsIn(list, 'all').join(' ')).toBe(words);
  });

  test('a column with no words still offers the others', () => {
    expect(readWordList('word,pet\n,cat\n,dog')).toMatchObject({
      outcome: 'refused',
      message: expect.stringContaining('Column 1 is empty'),
      columns: [{ heading: 'word' }, { heading: 'pet' }],
    });
  });

  test('a quoted line break is kept whole in a long table', () => {
    const { report } = readWordList(`word,hint\n${'cat,"it\npurrs"\n'.repeat(600)}`);
    expect(report).toMatchObject({ skipped: [], duplicates: 599 });
  });
});

describe('the report', () => {
  test('an entry that cannot be played is skipped whole, with its line and the reason', () => {
    expect(reportOn("cat\nice cream\n\ndon't\nr2d2\nx-ray\na\nh@t\ndog")).toEqual([
      'Read 2 words: one word a line.',
      'Skipped line 2, "ice cream": it has a space.',
      'Skipped line 4, "don\'t": it has an apostrophe.',
      'Skipped line 5, "r2d2": it has a digit.',
      'Skipped line 6, "x-ray": it has a hyphen.',
      'Skipped line 7, "a": it has fewer than two letters.',
      'Skipped line 8, "h@t": it has a character that is not a letter.',
    ]);
  });

  test.each(['cat, ice cream, dog', "['cat', 'ice cream', 'dog']", 'cat,1\nice cream,2\ndog,3'])(
    'a phrase in %j is never split',
    (text) => expect(wordsIn(text)).toEqual(['cat', 'dog']),
  );

  test('lines are counted past a cell that holds a line break', () => {
    expect(reportOn('word,hint\ncat,"a\nb"\nr2d2,c').at(-1)).toContain('line 4, "r2d2"');
  });

  test('a long run of skipped entries is summed up', () => {
    expect(reportOn(`cat\ndog\n${'r2d2\n'.repeat(13)}`).at(-1)).toBe('Skipped 3 more entries.');
  });

  test.each([
    ['Pets\n\ncat\ndog', 'Left out line 1, "Pets", as a title.'],
    ['Pets\ncat\ndog', 'Line 1, "Pets", was read as a word. If it is a title, put # before it.'],
    ['ice cream', 'Read 2 words: words separated by spaces.'],
    ['cat\n#dog', 'Left out line 2, "#dog", as a comment.'],
    ['colour (color)\ngrey', 'Left out "(color)" on line 1.'],
    ['word,hint\ncat,pet', 'Left out column 2 (hint): pet…'],
    ['id,word\n1,cat\ndog\n3,emu', 'Left out "dog" on line 3.'],
    ["w = ['cat']\nprint(w)", 'Left out "print(w)" on line 2.'],
  ])('a choice made about %j is told', (text, note) => {
    expect(reportOn(text)).toContain(note);
  });
});

test.each([
  ['The list is empty.', ''],
  ['The list is empty.', '# nothing\n \n,,\n'],
  ['empty apart from its title or header', 'word\n'],
  ['empty apart from its title or header', 'word,hint,level\n'],
  ['line 1, "12", has a digit', '12\n34'],
  ['longer than 100 characters', 'a'.repeat(1_000_000)],
  ['a dictionary or more than one list', '{"pets": ["cat"], "fruit": ["fig"]}'],
  ['a dictionary or more than one list', "pets = ['cat']\nfruit = ['fig']"],
  ['Save a sheet as CSV', zipSync({ 'xl/workbook.xml': strToU8('') })],
  ['a Word file', zipSync({ 'word/document.xml': strToU8('') })],
  ['a workbook', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
  ['a PDF', Buffer.from('%PDF-1.7\n')],
  ['rich text', '{\\rtf1 cat}'],
  ['a web page', '<!DOCTYPE html>\ncat'],
  ['not plain text', Buffer.from('cat', 'utf16le')],
  ['larger than 20 MB', new Uint8Array(20 * 1024 * 1024 + 1)],
])('refusal %# says: %s', (cause, input) => {
  const { outcome, message } = readWordList(input);
  expect(outcome).toBe('refused');
  expect(message).toContain(cause);
});

test('any text gives playable words or a message', async () => {
  const piece = fc.constantFrom(...'\n\n,;\t|"\'[]{}#:-=. 1İ', 'cat', 'Dog', 'word', ' - ', '🙂');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const result = readWordList(pieces.join(''));
      if (result.outcome === 'read') expect(result.words.filter(isWord)).toEqual(result.words);
      else expect(result.message).toMatch(/\.$/);
    }),
    { numRuns: 1000 },
  );
});
