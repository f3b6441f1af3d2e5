// Edits made one after another, kept as separate changes to the file that the student has.
import type { Change } from '../checker/report.ts';
import { linesOf } from '../python/program.ts';
import type { Files, Place, Program } from '../python/protocol.ts';

/** Puts `added` in place of the lines from `start` up to, but not including, `end`. */
export interface Edit extends Place {
  readonly start: number;
  readonly end: number;
  readonly added: readonly string[];
  /** From about 0 for a slip that is all but certain, to 4 for a rare one. */
  readonly rarity: number;
  /** The rarity, less for a line that is under suspicion and more for one that did not run. */
  readonly cost: number;
  /** What the student is told about the slip that it mends. */
  readonly sentence: string;
  /** It stands in for words that only the student can write, so it is never shown. */
  readonly isSketch: boolean;
}

/** One change, numbered by the student's own lines. Edits to the same lines make one link. */
export interface Link extends Pick<Edit, 'file' | 'line' | 'start' | 'end' | 'added'> {
  readonly edits: readonly Edit[];
}

export type Chain = readonly Link[];

export function editsIn(chain: Chain): Edit[] {
  return chain.flatMap(({ edits }) => edits);
}

export function isSketched({ edits }: Link): boolean {
  return edits.some(({ isSketch }) => isSketch);
}

function linksIn(chain: Chain, file: string): Link[] {
  return chain
    .filter((link) => link.file === file)
    .sort((a, b) => a.start - b.start || a.end - b.end);
}

function linesAfter(program: Program, chain: Chain, file: string): string[] {
  return linksIn(chain, file).reduceRight(
    (lines, { start, end, added }) => lines.toSpliced(start - 1, end - start, ...added),
    linesOf(program, file),
  );
}

/** The files that differ once the changes are made. */
export function filesAfter(program: Program, chain: Chain): Files {
  return Object.fromEntries(
    chain.map(({ file }) => [file, linesAfter(program, chain, file).join('\n')]),
  );
}

export function programAfter(program: Program, chain: Chain): Program {
  return { ...program, files: { ...program.files, ...filesAfter(program, chain) } };
}

function growthOf(links: readonly Link[]): number {
  return links.reduce((sum, { start, end, added }) => sum + added.length - (end - start), 0);
}

/** `edit` is numbered by the lines of the program as the chain has left it. */
export function extended(program: Program, chain: Chain, edit: Edit): Chain {
  const { file } = edit;
  const spans = linksIn(chain, file).map((link, index, links) => {
    const from = link.start + growthOf(links.slice(0, index));
    return { link, from, to: from + link.added.length };
  });
  const met = spans.filter(({ link, from, to }) =>
    // Two insertions in one gap could not be put in order again.
    edit.start === edit.end && link.start === link.end
      ? from <= edit.start && edit.start <= to
      : from < edit.end && edit.start < to,
  );
  const from = Math.min(edit.start, ...met.map((span) => span.from));
  const to = Math.max(edit.end, ...met.map((span) => span.to));
  const joined = chain.filter((link) => met.some((span) => span.link === link));
  const above = spans.filter((span) => !met.includes(span) && span.to <= from);
  const shift = growthOf(above.map(({ link }) => link));
  const lines = joined.length > 0 ? linesAfter(program, chain, file) : [];
  const link = {
    file,
    line: joined[0]?.line ?? Math.max(edit.line - shift, 1),
    start: from - shift,
    end: to - shift - growthOf(joined),
    added: [
      ...lines.slice(from - 1, edit.start - 1),
      ...edit.added,
      ...lines.slice(edit.end - 1, to - 1),
    ],
    edits: [...editsIn(joined), edit],
  };
  const others = chain.filter((other) => !joined.includes(other));
  return others.toSpliced(joined[0] ? chain.indexOf(joined[0]) : others.length, 0, link);
}

export function changeOf(program: Program, { file, start, end, added }: Link): Change {
  return { file, line: start, removed: linesOf(program, file).slice(start - 1, end - 1), added };
}
