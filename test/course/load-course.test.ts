import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { lessonsIn } from '../../src/course/lesson-folders.ts';
import { loadCourse } from '../../src/course/load-course.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { folderWith } from '../temporary-folder.ts';

afterEach(() => vi.unstubAllEnvs());

function loadFile(path, project?) {
  vi.stubEnv('COURSE_FILE', path);
  return loadCourse(project);
}

function load(yaml, files = {}) {
  return loadFile(join(folderWith({ 'course.yaml': yaml, ...files }), 'course.yaml'));
}

function mistakeIn(yaml, files = {}) {
  try {
    load(yaml, files);
  } catch (error) {
    expect(error.name).toBe('InputError');
    return error.message;
  }
  throw new Error('The file was accepted.');
}

describe('a valid course', () => {
  test('version 1, as first published, holds the defaults', () => {
    const { settings, words } = loadFile('test/course/fixtures/version-1.yaml');
    const extraLessons = ['secret-word-reveal', 'two-players', 'plot-scores', 'solver'];
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, extraLessons });
    expect(words).toHaveLength(5137);
  });

  test('every setting can be changed', () => {
    const { settings, words } = loadFile('test/fixtures/changed-course.yaml');
    expect(settings).toEqual({
      title: 'Zoo <Words> & Co',
      playOnly: false,
      points: { hangman: { win: 2.5, 'letter-case': 0 } },
      wordList: 'changed-words.csv',
      wordColumn: 'Animal',
      hangman: { attempts: 9, blank: '*', drawing: 'balloons' },
      reveal: { wordLength: { min: 4, max: 7 }, misses: { min: 5, max: 8 } },
      supplies: { theme: 'things in the sky', bank: ['comet', 'cloud', 'moon', 'rainbow'] },
      handIn: { link: 'https://lms.example.edu/a?b=1&c=2', note: 'Upload <it> by Friday.' },
      extraLessons: ['two-players', 'solver'],
      answers: false,
    });
    expect(words.slice(0, 3)).toEqual(['yak', 'lynx', 'ñandú']);
  });

  test('a setting that is left out keeps its default', () => {
    const { hangman, reveal, title } = load('hangman:\nreveal:\n  misses:\n    min: 5').settings;
    expect(title).toBe('Hangman Notebook');
    expect(hangman).toEqual({ attempts: 6, blank: '-', drawing: 'figure' });
    expect(reveal).toEqual({ wordLength: { min: 3, max: 8 }, misses: { min: 5, max: 10 } });
    expect(load('').settings.supplies.bank).toHaveLength(12);
  });

  test.each([
    ['title: 101', { title: '101' }],
    ['\ufefftitle: Año\r\nanswers: No\r\n', { title: 'Año', answers: false }],
    ['answers: off', { answers: false }],
    ['extraLessons:', { extraLessons: [] }],
    ['hangman: { attempts: "8", blank: • }', { hangman: { attempts: 8, blank: '•' } }],
    ['supplies: { bank: [true, null, NULL] }', { supplies: { bank: ['true', 'null'] } }],
    ['wordColumn: 2', { wordList: 'built-in' }],
  ])('%j is read as it was meant', (yaml, expected) => {
    expect(load(yaml).settings).toMatchObject(expected);
  });

  test.each(['javascript:alert(1)', 'lms.example.edu', '//example.edu', 'https://', 'https://a b'])(
    '%s is no hand-in link',
    (link) =>
      expect(mistakeIn(`handIn:\n  link: "${link}"`)).toMatch(/handIn.link[^]*https:\/\/ or http/),
  );

  test('a column can be chosen by number', () => {
    const files = { 'a.csv': 'cat,gato\ndog,perro' };
    expect(load('wordList: a.csv\nwordColumn: 2', files).words).toEqual(['gato', 'perro']);
  });
});

test.each([
  ['[secret-word-reveal, two-players, plot-scores, solver]', 17],
  ['[two-players, solver]', 12],
  ['[plot-scores]', 8],
  ['[]', 7],
])('extraLessons: %s brings the lessons that continue them, %i in all', (list, total) => {
  const { folders, settings } = load(`extraLessons: ${list}`);
  const own = lessonsIn(folders, settings).filter(({ place }) => place < '12');
  expect(own).toHaveLength(total);
});

describe('a lesson that was added', () => {
  function loadWithLesson(path) {
    const project = folderWith({ 'course.yaml': 'extraLessons: [files]' });
    cpSync('src/data', join(project, 'src/data'), { recursive: true });
    const core = [...'abcdefg'].map((name, index) => `0${index + 1}-${name}/index.mdx`);
    for (const lesson of [...core, path]) {
      const file = join(project, 'src/content/lessons', lesson);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `---\ntitle: A\ngoal: b.\ncore: ${lesson !== path}\n---\n`);
    }
    return loadFile('', project);
  }

  test('can be listed in course.yaml, which is the default file', () => {
    expect(loadWithLesson('08-files/index.mdx').settings.extraLessons).toEqual(['files']);
  });

  test.each([
    ['03-files/index.mdx', 'a number above 07'],
    ['00-files/index.mdx', 'a number above 07'],
    ['12-My Files/index.mdx', 'two digits, then small letters'],
    ['12-files.mdx', 'two digits, then small letters'],
    ['12-files/index.md', 'no index.mdx'],
    ['12-c/index.mdx', '03-c'],
  ])('as %s stops the build, where a lesson would have gone missing', (path, message) => {
    expect(() => loadWithLesson(path)).toThrow(message);
  });
});

describe('a mistake names its place, what was found and what is allowed', () => {
  test.each([
    ['version: 2', 'line 1, version', '"2"', '1, the only format'],
    ['title:', 'line 1, title', 'nothing', '1 to 80 characters'],
    ['title: "a\\e[2J"', 'line 1, title', '"a\\u001b[2J"', 'one line'],
    ['titel: Words', 'line 1, titel', '"titel", which is not a setting', 'version, title'],
    ['hangman:\nattempts: 6', 'line 2, attempts', 'not a setting here', 'hangman, reveal'],
    ['hangman:\n  lives: 6', 'line 2, hangman.lives', '"lives"', 'attempts, blank, drawing'],
    ['hangman: 6', 'line 1, hangman', '"6"', 'attempts, blank, drawing'],
    ['hangman:\n  attempts:6', 'line 1, hangman', '"attempts:6"', '"name: value"'],
    ['hangman:\n  attempts: six', 'line 2, hangman.attempts', '"six"', 'from 1 to 15'],
    ['hangman:\n  attempts: 0', 'line 2, hangman.attempts', '"0"', 'from 1 to 15'],
    ['hangman:\n  attempts: 16', 'line 2, hangman.attempts', '"16"', 'from 1 to 15'],
    ['hangman:\n  attempts: 6.5', 'line 2, hangman.attempts', '"6.5"', 'a whole number'],
    ['hangman:\n  drawing: ship', 'line 2, hangman.drawing', '"ship"', 'figure or balloons'],
    ['hangman:\n  blank: #', 'line 2, hangman.blank', 'nothing', 'in quotes'],
    ['reveal:\n  misses: 3-10', 'line 2, reveal.misses', '"3-10"', 'min, max'],
    ['reveal:\n  misses:\n    max: 2', 'line 2, reveal.misses', '"max":"2"', '3 is above 2'],
    ['reveal:\n  wordLength:\n    min: 1', 'line 3, reveal.wordLength.min', '"1"', '2 to 30'],
    ['supplies:\n  bank: [pen, PEN]', 'line 2, supplies.bank', '"PEN"', 'at least 2 different'],
    ['supplies:\n  bank:', 'line 2, supplies.bank', 'nothing', 'at least 2 different'],
    ['supplies:\n  bank: pen, ink', 'line 2, supplies.bank', '"pen, ink"', 'a list of words'],
    ['supplies:\n  bank:\n  - pen\n  - red ink', 'line 4, supplies.bank', '"red ink"', 'no spaces'],
    ['extraLessons: [win]', 'line 1, extraLessons', '"win"', 'two-players, plot-scores'],
    ['answers: maybe', 'line 1, answers', '"maybe"', 'true or false'],
    ['answers: [no]', 'line 1, answers', '["no"]', 'true or false'],
    ['- a', 'course.yaml', '["a"]', 'version, title'],
    ['title: CS1: Words', 'line 1', 'title: CS1: Words', 'straight quotes'],
    ['title: "Words\n\nwordList: "built-in"\n', 'line 1', 'title: "Words', 'straight quotes'],
    ['title: "Words\nanswers: true\n', 'line 1', 'title: "Words', 'straight quotes'],
    ['hangman:\n  blank: *', 'line 2', 'blank: *', 'straight quotes'],
    ['hangman:\n  blank: -', 'line 2', 'blank: -', 'straight quotes'],
    ['title: *Words*', 'line 1', 'title: *Words*', 'straight quotes'],
    ['hangman:\n\tattempts: 6', 'line 2', 'attempts: 6', 'indented with spaces'],
    [
      'hangman:\n  attempts:8\n  # Note\n  blank: "-"\n  drawing: figure',
      'line 2',
      'attempts:8',
      'a space after',
    ],
    [
      'hangman:\nattempts: 8\n  # Note\n  blank: "-"\n  drawing: figure',
      'line 2',
      'attempts: 8',
      'indented',
    ],
    [
      'title: "A"\nwordList: "a.csv"\n\n# Note\n wordColumn: 2',
      'line 5',
      'wordColumn: 2',
      'indented',
    ],
    [
      'reveal:\n  misses:\n    min: 3\n     max: 8',
      'line 3 or 4',
      'min: 3  and  max: 8',
      'indented',
    ],
    ['title: "A"\ntitle: "B"', 'line 2', 'title: "B"', 'each setting once'],
    ['wordList: gone.txt', 'line 1, wordList', 'gone.txt: There is no such file', 'built-in, or'],
    ['wordList: .', 'line 1, wordList', 'This is a folder', 'built-in, or'],
    [
      'reveal:\n  wordLength: { min: 9, max: 12 }',
      'line 2, reveal.wordLength',
      '9 to 12',
      'lengths: 3, 4, 5, 6, 7, 8',
    ],
  ])('%j', (yaml, place, found, allowed) => {
    const lines = mistakeIn(yaml).split('\n');
    expect(lines).toHaveLength(3);
    expect(lines[0].slice(-place.length)).toBe(place);
    expect(lines[1]).toContain(found);
    expect(lines[2]).toContain(allowed);
  });

  test.each(['x', 'ñ', '7', ' ', '', '--', "'", '"', '\\', '{', '`', '\n', '\u0301'])(
    'the blank %j is refused',
    (blank) => {
      const message = mistakeIn(`hangman:\n  blank: ${JSON.stringify(blank)}`);
      expect(message).toMatch(/hangman\.blank\n.*\n {2}Allowed: one symbol/);
    },
  );

  test('an empty word file', () => {
    expect(mistakeIn('wordList: a.txt', { 'a.txt': '' })).toContain('a.txt: The list is empty');
  });

  test('a table with two columns of words', () => {
    const message = mistakeIn('wordList: a.csv', { 'a.csv': 'cat,gato\ndog,perro' });
    expect(message).toContain('column 2: gato, perro');
    expect(message).toContain('Set wordColumn');
  });

  test('all the bad values are told at once', () => {
    expect(mistakeIn('title:\nanswers: 7\nextra: 1').match(/Allowed:/g)).toHaveLength(3);
  });

  test('a missing course file', () => {
    expect(() => loadFile('gone.yaml')).toThrow('gone.yaml: There is no such file');
  });
});
