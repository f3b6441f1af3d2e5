// Model-written files with one beginner's mistake each, and the lines that a tutor would point at.
import { readFileSync } from 'node:fs';

const read = (name: string) => readFileSync(`test/mending/fixtures/stuck/${name}`, 'utf8');

function linesIn(ranges: string) {
  return ranges.split('|').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

export const STUCK_FILES = read('expected.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => {
    const [file = '', lesson = '', ranges = '', mistake = ''] = row.split('\t');
    return { file, lesson, mistake, lines: linesIn(ranges), source: read(file) };
  });
