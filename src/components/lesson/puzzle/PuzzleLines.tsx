import type { JSX } from 'preact';
import { contextOf, type Piece, type Puzzle } from '../../../assignments/puzzle.ts';

/** Less than this, in pixels, is a tap. */
const SLACK = 6;

/**
 * Follows a press on a piece's row until it is let go, and says which place among its
 * neighbours, and which depth, it has been dragged to.
 */
function followDrag(
  press: PointerEvent,
  row: HTMLElement,
  { depth }: Piece,
  onDrag: (index: number, depth: number) => void,
): void {
  const step = row.querySelector('.grip')?.getBoundingClientRect().width ?? 0;
  const dragging = new AbortController();
  const options = { signal: dragging.signal };

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const across = clientX - press.clientX;
    if (pointerId !== press.pointerId) return;
    if (!row.matches('.dragged') && Math.hypot(across, clientY - press.clientY) < SLACK) return;
    row.classList.add('dragged');
    const above = [...(row.parentElement?.children ?? [])].filter((other) => {
      const { top, height } = other.getBoundingClientRect();
      return other !== row && top + height / 2 < clientY;
    });
    onDrag(above.length, depth + Math.round(across / step));
  }

  function letGo(): void {
    row.classList.remove('dragged');
    dragging.abort();
  }

  // On the window, because a row that moves in the page loses its capture of the pointer.
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', letGo, options);
  addEventListener('pointercancel', letGo, options);
}

interface Props {
  puzzle: Puzzle;
  chosen?: number;
  /** The piece at which the last check found its fault. */
  blamed?: number;
  helpId: string;
  onChoose: (id: number) => void;
  onPlace: (id: number, index: number, depth: number) => void;
}

const indented = ({ depth }: Piece): string => `--depth: ${depth}`;

/** The lines to arrange, among the few fixed lines that show where in the file they go. */
export function PuzzleLines(props: Props): JSX.Element {
  const { puzzle, chosen, blamed, helpId, onChoose, onPlace } = props;
  const context = contextOf(puzzle);

  function press(event: PointerEvent, piece: Piece): void {
    // Off its grip, a finger scrolls the page.
    const isScrolling =
      event.pointerType === 'touch' && !(event.target as Element).closest('.grip');
    if (isScrolling || event.button !== 0) return;
    onChoose(piece.id);
    followDrag(event, event.currentTarget as HTMLElement, piece, (index, depth) =>
      onPlace(piece.id, index, depth),
    );
  }

  return (
    <div class="puzzle-lines" translate={false}>
      {puzzle.map(({ pieces, isGap }) =>
        isGap ? (
          <ol aria-label="Lines to arrange">
            {pieces.map((piece) => (
              <li
                key={piece.id}
                style={indented(piece)}
                onPointerDown={(event) => press(event, piece)}
              >
                <button
                  class={piece.id === blamed ? 'piece bad' : 'piece'}
                  data-piece={piece.id}
                  aria-pressed={piece.id === chosen}
                  aria-describedby={helpId}
                  onFocus={() => onChoose(piece.id)}
                  onClick={() => onChoose(piece.id)}
                >
                  <span class="grip" aria-hidden="true" />
                  <span>{piece.text}</span>
                  <span class="visually-hidden">, indent {piece.depth}</span>
                </button>
              </li>
            ))}
          </ol>
        ) : (
          pieces
            .filter(({ id }) => context.has(id))
            .map((piece) => (
              <p
                class={context.get(piece.id) ? 'fixed after-skip' : 'fixed'}
                style={indented(piece)}
              >
                {piece.text}
                <span class="visually-hidden">, indent {piece.depth}</span>
              </p>
            ))
        ),
      )}
    </div>
  );
}
