// The checks do not judge what a message means, so they pass a `print` that is in the wrong block.
import type { Piece, Puzzle } from '../../../assignments/puzzle.ts';

function printsIn(puzzle: Puzzle): { piece: Piece; placing: string }[] {
  const lines = puzzle.flatMap(({ pieces }) => pieces).filter(({ text }) => /^[^#]/.test(text));
  const movable = puzzle.flatMap(({ isGap, pieces }) => (isGap ? pieces : []));
  return movable
    .filter(({ text }) => text.startsWith('print('))
    .map((piece) => {
      const above = lines.slice(0, lines.indexOf(piece));
      const opener = above.findLast(({ depth }) => depth < piece.depth);
      return { piece, placing: `${opener?.text ?? ''}\n${piece.text}` };
    });
}

/** Each `print` that can be moved, under the line that opens its block. */
export function placedPrints(puzzle: Puzzle): string[] {
  return printsIn(puzzle).map(({ placing }) => placing);
}

/** The first `print` that is in another block than the model answer has it in. */
export function strayPrint(puzzle: Puzzle, modelPrints: readonly string[]): Piece | undefined {
  return printsIn(puzzle).find(({ placing }) => !modelPrints.includes(placing))?.piece;
}
