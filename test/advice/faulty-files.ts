// Model-written faulty files, and the lines that a tutor would point at.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

function linesIn(ranges: string) {
  return ranges.split('|').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

function filesIn(folder: string) {
  const read = (name: string) => readFileSync(`test/advice/fixtures/${folder}/${name}`, 'utf8');
  const [, ...rows] = read('expected.tsv').trim().split('\n');
  return rows.map((row) => {
    const [file = '', lesson = '', ranges = '', mistake = ''] = row.split('\t');
    return { file: basename(file), lesson, mistake, lines: linesIn(ranges), source: read(file) };
  });
}

/** Lesson files with one beginner's mistake each. */
export const STUCK_FILES = filesIn('stuck');
/** Lesson files that invite a tick, or blame for a good line. */
export const MISLEADING_FILES = filesIn('misled');
/** Whole games in any style, to be judged by play alone. */
export const WHOLE_GAMES = filesIn('reported');
