/** One line of Python, with any lines that continue it. */
export interface Piece {
  readonly id: number;
  /** Without the piece's own indent. */
  readonly text: string;
  readonly depth: number;
}

/** Lines that follow each other in the file. Those of a gap can be moved, within that gap. */
export interface Stretch {
  readonly isGap: boolean;
  readonly pieces: readonly Piece[];
}

/** A Parsons problem: a whole file, some of whose lines are to be put in order and indented. */
export type Puzzle = readonly Stretch[];

const INDENT = '    ';
const DEEPEST = 8;

const piecesOf = (puzzle: Puzzle): Piece[] => puzzle.flatMap(({ pieces }) => pieces);
const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

export function sourceOfPuzzle(puzzle: Puzzle): string {
  return piecesOf(puzzle)
    .map(({ text, depth }) => `${text.replaceAll(/^(?=.)/gm, INDENT.repeat(depth))}\n`)
    .join('');
}

/** The piece on a line of `sourceOfPuzzle`, counting from 1. */
export function pieceOnLine(puzzle: Puzzle, line: number): Piece | undefined {
  return piecesOf(puzzle).flatMap((piece) => piece.text.split('\n').map(() => piece))[line - 1];
}

/** Where a piece is among the `count` pieces of its gap. */
export function placeOf(
  puzzle: Puzzle,
  id: number,
): { index: number; count: number; depth: number } {
  const isIt = (piece: Piece): boolean => piece.id === id;
  const pieces = puzzle.find(({ pieces }) => pieces.some(isIt))?.pieces ?? [];
  return {
    index: pieces.findIndex(isIt),
    count: pieces.length,
    depth: pieces.find(isIt)?.depth ?? 0,
  };
}

/** A place beyond the edge of the piece's gap counts as that edge. */
export function withPieceAt(puzzle: Puzzle, id: number, index: number, depth: number): Puzzle {
  return puzzle.map((stretch) => {
    const piece = stretch.pieces.find((each) => each.id === id);
    if (!piece || !stretch.isGap) return stretch;
    const others = stretch.pieces.filter((each) => each !== piece);
    const moved = { ...piece, depth: clamp(depth, DEEPEST) };
    return { isGap: true, pieces: others.toSpliced(clamp(index, others.length), 0, moved) };
  });
}

/**
 * The fixed lines worth showing: the one above each gap, and those that open the blocks it is in.
 * Each id maps to whether other code is left out between it and the line shown before it.
 */
export function contextOf(puzzle: Puzzle): Map<number, boolean> {
  const gapIds = puzzle.flatMap(({ isGap, pieces }) => (isGap ? pieces.map(({ id }) => id) : []));
  const lines = piecesOf(puzzle).filter(({ text }) => text !== '');
  const shown = new Set(gapIds);
  let depth = 0;
  for (const [index, piece] of [...lines.entries()].reverse()) {
    if (gapIds.includes(piece.id)) continue;
    if (!gapIds.includes(lines[index + 1]?.id ?? -1) && piece.depth >= depth) continue;
    shown.add(piece.id);
    depth = piece.depth;
  }
  return new Map(
    lines.flatMap(({ id, depth }, index) => {
      const isAfterSkip = depth > 0 && !shown.has(lines[index - 1]?.id ?? id);
      return shown.has(id) && !gapIds.includes(id) ? [[id, isAfterSkip] as const] : [];
    }),
  );
}
