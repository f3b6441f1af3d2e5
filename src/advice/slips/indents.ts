// Python reports the line where it notices a bad indent. The one to blame is often above that.
import { widthOf, type Line } from '../../syntax/lines.ts';
import { HEADS } from '../../syntax/statements.ts';
import type { Found } from './slip.ts';

const STEP = '    ';
const LINES_BACK = 8;
const MOST_SLIPS = 10;

interface Row {
  readonly line: Line;
  readonly word: string;
  readonly isBroken: boolean;
  /** Undefined for a broken line, which may or may not be meant to open a block. */
  readonly opens: boolean | undefined;
  readonly margin: string;
  /** The margin of a comment between it and the row above. */
  readonly noted?: string;
}

const mayFollow = (word: string): readonly string[] | undefined => HEADS.get(word)?.follows;

/** The index of each row that Python would reject. */
function misfits(rows: readonly Row[]): number[] {
  const blocks: Row[] = [];
  return rows.flatMap((row, index) => {
    const above = blocks.at(-1);
    const width = widthOf(row.margin);
    const isDeeper = width > widthOf(above?.margin ?? '');
    let sibling: Row | undefined;
    while (blocks.length > 0 && widthOf(blocks.at(-1)?.margin ?? '') >= width)
      sibling = blocks.pop();
    blocks.push(row);
    const linesUp = isDeeper
      ? above && above.opens !== false
      : !above?.opens && (sibling?.margin ?? '') === row.margin;
    const follows =
      sibling?.isBroken || (mayFollow(row.word)?.includes(sibling?.word ?? '') ?? true);
    return linesUp && follows ? [] : [index];
  });
}

/** Legal, but seldom meant: a double step, a line after a jump, or a function inside a block. */
function isOdd({ word, margin, line }: Row, above: Row | undefined): boolean {
  if (!above) return false;
  const isStranded = /^(return|break|continue)$/.test(above.word) && above.margin === margin;
  const isNested = word === 'def' && margin !== '' && line.tokens[3]?.text !== 'self';
  return isStranded || isNested || margin.length > above.margin.length + STEP.length;
}

/** Fewest errors first, then fewest oddities and margins. Steps of four, and a comment's, are best. */
function disorder(rows: readonly Row[]): number {
  const margins = [...new Set(rows.map(({ margin }) => margin))];
  const uneven = margins.filter((margin) => margin.length % STEP.length !== 0);
  const odd = rows.filter((row, index) => isOdd(row, rows[index - 1]));
  const astray = rows.filter(({ margin, noted = margin }) => noted !== margin);
  const untidy = 20 * odd.length + 10 * margins.length + 5 * uneven.length + 2 * astray.length;
  return 100 * misfits(rows).length + untidy;
}

/** The neatest way to move one line, or a run of lines that line up, at or above the misfit. */
function bestMove(rows: readonly Row[], misfit: number): { moved: Row[]; rows: Row[] } | undefined {
  const near = rows.slice(0, misfit + 2).map(({ margin }) => margin);
  const margins = new Set(['', ...near, ...near.slice(-3).map((margin) => margin + STEP)]);
  const errors = misfits(rows).length;
  let best: { moved: Row[]; rows: Row[] } | undefined;
  let least = Infinity;
  for (let start = misfit; start >= Math.max(0, misfit - LINES_BACK); start -= 1) {
    const old = rows[start]?.margin ?? '';
    const runEnd = rows.findIndex(({ margin }, index) => index > start && margin !== old);
    for (const end of new Set([start + 1, runEnd < 0 ? rows.length : runEnd])) {
      for (const margin of margins) {
        const moved = rows.slice(start, end).map((row) => ({ ...row, margin }));
        const tried = [...rows.slice(0, start), ...moved, ...rows.slice(end)];
        const cost = disorder(tried) + moved.length + Math.abs(margin.length - old.length) / 100;
        if (cost >= least) continue;
        const left = misfits(tried);
        if (left.length >= errors || left.includes(misfit)) continue;
        [best, least] = [{ moved, rows: tried }, cost];
      }
    }
  }
  return best;
}

function movedSlip(moved: readonly Row[], above: Row | undefined, source: string): Found[] {
  const [first] = moved;
  if (!first || first.isBroken) return [];
  const { line, margin } = first;
  const span = { from: line.from - line.margin.length, to: moved.at(-1)?.line.to ?? line.to };
  const text = source.slice(span.from, span.to).replace(RegExp(`^${line.margin}`, 'gm'), margin);
  if (above?.opens && above.margin === line.margin) {
    return [['not-indented', line, [above.word], [span, text]]];
  }
  const isMixed = margin && line.margin && margin.includes('\t') !== line.margin.includes('\t');
  return [[isMixed ? 'tabs' : 'indent', line, [], [span, text]]];
}

/** The lines are one top-level definition and whatever follows it. */
export function indentSlips(
  lines: readonly Line[],
  broken: ReadonlyMap<Line, Found>,
  source: string,
): Found[] {
  const found: Found[] = [];
  let rows = lines.map((line, index): Row => {
    const { margin, tokens } = line;
    const word = tokens.find(({ text }) => text !== 'async')?.text ?? '';
    const isBroken = broken.has(line);
    const opens = isBroken ? undefined : tokens.at(-1)?.text === ':';
    const next = lines[index + 1];
    const isBranch = next?.margin === margin && mayFollow(next.tokens[0].text);
    const isLeft = !next || widthOf(next.margin) + STEP.length <= widthOf(margin);
    const between = source.slice(lines[index - 1]?.to ?? line.from, line.from);
    const noted = /^[^]*\n([ \t]*)#/.exec(between)?.[1];
    if (!opens || !HEADS.has(word) || !(isBranch || isLeft))
      return { line, word, isBroken, margin, opens, noted };
    found.push(['empty-block', line, [word]]);
    return { line, word, isBroken, margin, opens: false };
  });
  for (let misfit = misfits(rows)[0]; misfit !== undefined && found.length < MOST_SLIPS;) {
    const [move, row, last] = [bestMove(rows, misfit), rows[misfit], misfit];
    if (move) {
      rows = move.rows;
      found.push(...movedSlip(move.moved, rows[rows.indexOf(move.moved[0] as Row) - 1], source));
    } else if (row) {
      const opener = mayFollow(row.word)?.[0];
      found.push(opener ? ['stray-branch', row.line, [row.word, opener]] : ['indent', row.line]);
    }
    misfit = misfits(rows).find((index) => index > last);
  }
  return found;
}
