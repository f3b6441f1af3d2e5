import { diffArrays } from 'diff';
import type { Piece, Puzzle, Stretch } from '../assignments/puzzle.ts';
import { seededRandom } from '../engine/random.ts';
import { splitLines } from '../syntax/lines.ts';

/** Blank lines, comments and docstrings work anywhere, so they stay put and act as labels. */
function isInert({ text }: Piece): boolean {
  return splitLines(text).every(({ tokens }) => tokens.every(({ kind }) => kind === 'String'));
}

function piecesOf(source: string): Piece[] {
  const lines = splitLines(source);
  const statements: string[] = [];
  for (const { 0: line, index } of source.trimEnd().matchAll(/^.*/gm)) {
    const isNew = !lines.some(({ from, to }) => from < index && index < to);
    statements.push(isNew ? line : `${statements.pop()}\n${line}`);
  }
  // Whatever the file indents by: tabs, two spaces or four.
  const unit = statements.map((text) => text.search(/\S/)).find((width) => width > 0) ?? 1;
  return statements.map((text, id) => {
    const indent = /^[ \t]*/.exec(text)?.[0] ?? '';
    const depth = Math.round(indent.length / unit);
    return { id, depth, text: text.replaceAll(new RegExp(`^${indent}`, 'gm'), '') };
  });
}

/** The solution, in which each run of lines that the starting file lacks is a gap. */
export function solvedPuzzle(start: string, solution: string): Puzzle {
  const comparator = (one: Piece, other: Piece): boolean => one.text === other.text;
  const pieces = piecesOf(solution);
  const isAdded = diffArrays(piecesOf(start), pieces, { comparator })
    .filter(({ removed }) => !removed)
    .flatMap(({ value, added }) => value.map(() => added));
  const stretches: { isGap: boolean; pieces: Piece[] }[] = [];
  for (const piece of pieces) {
    const isGap = isAdded[piece.id] === true && !isInert(piece);
    if (stretches.at(-1)?.isGap !== isGap) stretches.push({ isGap, pieces: [] });
    stretches.at(-1)?.pieces.push(piece);
  }
  return stretches;
}

const leastDepth = ({ pieces }: Stretch): number => Math.min(...pieces.map(({ depth }) => depth));

/** Each gap's lines out of order, the same at every build, and flat against the gap's own indent. */
export function shufflePuzzle(solved: Puzzle): Puzzle {
  const random = seededRandom(1);
  const hasBlock = solved.some(
    (stretch) => stretch.isGap && stretch.pieces.some(({ depth }) => depth > leastDepth(stretch)),
  );
  return solved.map((stretch) => {
    if (!stretch.isGap) return stretch;
    // With no block to flatten, another order might work already, so the indent is made wrong.
    const depth = hasBlock ? leastDepth(stretch) : Number(leastDepth(stretch) === 0);
    const pieces: Piece[] = [];
    // Sattolo's shuffle, which leaves no line where it was.
    for (const [index, piece] of stretch.pieces.entries()) {
      pieces.push(...pieces.splice(Math.floor(random() * index), 1, { ...piece, depth }));
    }
    return { isGap: true, pieces };
  });
}
