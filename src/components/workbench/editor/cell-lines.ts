import type { Extension } from '@codemirror/state';
import { lineNumbers } from '@codemirror/view';
import { placeAsWritten } from '../../../python/place.ts';
import { programOf } from '../../../python/program.ts';

/** Numbers a notebook's lines from the top of each cell, as its places are given. */
export function cellLines(file: string): Extension {
  if (!/\.ipynb$/i.test(file)) return [];
  return lineNumbers({
    formatNumber(line, { doc }) {
      // CodeMirror asks about a line past the end, to learn how wide the numbers can be.
      if (line > doc.lines) return String(line);
      const program = programOf(file, doc.toString());
      const lineOf = (each: number): number => placeAsWritten(program, { file, line: each }).line;
      const isHeading = lineOf(line + 1) === 1;
      return isHeading ? '' : String(lineOf(line));
    },
  });
}
