// A list of pictures that is read from the wrong end takes the figure apart as the misses grow.
import type { Game } from '../../play/game.ts';
import type { Exchange } from '../../shared/exchange.ts';
import { linesOf } from '../../shared/masks.ts';

/** The strokes of a figure, on lines that hold no word. */
function strokesIn({ text }: Exchange): number {
  const picture = linesOf(text)
    .filter((line) => !/\p{L}{2}|[1-9]/u.test(line))
    .join('');
  return picture.includes('|') ? picture.replaceAll(/[^|/\\o0]/g, '').length : 0;
}

/** `game` is a game of misses alone. */
export function noteOnPicture({ exchanges }: Game): string | undefined {
  const strokes = exchanges.slice(0, -1).map(strokesIn);
  const changes = strokes.slice(1).map((count, index) => count - (strokes[index] ?? 0));
  const shrinks = changes.every((change) => change <= 0) && changes.filter(Boolean).length > 1;
  return shrinks
    ? 'The picture shrinks as the misses grow. If it should grow, its stages are in the wrong order.'
    : undefined;
}
