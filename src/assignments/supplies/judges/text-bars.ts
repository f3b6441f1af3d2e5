// Finds bars that are printed as rows or columns of one symbol, at any scale.
import { linesOf } from '../../reading/masks.ts';

interface TextBar {
  readonly symbol: string;
  readonly length: number;
  readonly line: string;
}

/** A letter counts only in a run that cannot be part of a word. */
const RUN = /([^\s\p{L}\d])(?: ?\1)*|(?<!\p{L})(\p{L})\2+(?!\p{L})|(\p{L})\3{2,}/gu;

function barsIn(lines: readonly string[]): TextBar[] {
  return lines.flatMap((line) =>
    [...line.matchAll(RUN)].flatMap(([run]) => {
      const [symbol = ''] = run;
      // Spaces may part the symbols of one bar, or two bars.
      const pieces = run.includes(symbol.repeat(2)) ? run.split(' ') : [run.replaceAll(' ', '')];
      return pieces.map((piece) => ({ symbol, length: [...piece].length, line }));
    }),
  );
}

function columnsOf(lines: readonly string[]): string[] {
  const rows = lines.map((line) => [...line]);
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, x) => rows.map((row) => row[x] ?? ' ').join(''));
}

/** The lines of bars that show these scores in order, among bars that may show other things. */
function linesShowing(
  bars: readonly TextBar[],
  scores: readonly number[],
  scale: number,
): string[] | undefined {
  const found: string[] = [];
  for (const { length, line } of bars) {
    // A bar that rounds to nothing is not there to be found.
    while ((scores[found.length] ?? Infinity) * scale < 1) found.push('');
    const score = scores[found.length];
    if (score !== undefined && Math.abs(length - score * scale) < 1) found.push(line);
  }
  return scores.slice(found.length).every((score) => score * scale < 1) ? found : undefined;
}

/**
 * Every way in which the text holds a bar for each of these scores, as the lines that hold them.
 * `mostPoints` is the most that one symbol may stand for.
 */
export function textBarsOf(text: string, scores: readonly number[], mostPoints = 3): string[][] {
  const lines = linesOf(text);
  const highest = Math.max(...scores);
  return [barsIn(lines), barsIn(columnsOf(lines))].flatMap((bars) => {
    // A lost word may have a symbol of its own, so the longer runs are also read all together.
    const symbols = [...new Set(bars.map(({ symbol }) => symbol))];
    const groups = symbols.map((symbol) => bars.filter((bar) => bar.symbol === symbol));
    return [...groups, bars.filter(({ length }) => length > 1)].flatMap((group) =>
      [...new Set(group.map(({ length }) => length))]
        .filter((length) => length * mostPoints >= highest)
        .map((length) => linesShowing(group, scores, length / highest))
        .filter((found) => found !== undefined),
    );
  });
}

/** The lines that look like a chart's: a bar of more than one symbol, beside a number or a name. */
export function chartLines(text: string): string[] {
  return linesOf(text).filter(
    (line) => /\d/.test(line) && barsIn([line]).some(({ length }) => length > 1),
  );
}

const longestBarIn = (line: string): number =>
  Math.max(...barsIn([line]).map(({ length }) => length));

/** The lines of a chart with a labelled bar in each row. A table's rules have fewer lengths. */
export function rowChartIn(text: string): string[] {
  const rows = chartLines(text).filter((line) => /(\p{L})(?!\1)[\p{L}\d]/u.test(line));
  return new Set(rows.map(longestBarIn)).size >= 5 ? rows : [];
}

/** The lines with the longest bar, provided that the bars are not all alike. */
export function longestIn(chart: readonly string[]): string[] {
  const lengths = chart.map(longestBarIn);
  return new Set(lengths).size > 2
    ? chart.filter((_, index) => lengths[index] === Math.max(...lengths))
    : [];
}

/** Bars of coloured spaces, and columns of only a few rows, may be right and cannot be measured. */
export function isTooCoarse(text: string): boolean {
  const rows = linesOf(text).filter(
    (line) => !/\p{L}{4}/u.test(line) && /([^\s\d])\1* +\1/u.test(line),
  );
  return /\[(4\d|10\d)[\d;]*m {2}/.test(text) || (new Set(rows).size > 2 && rows.length < 10);
}
