import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isLetter } from '../../engine/letters.ts';

interface Props {
  isTyping: boolean;
  onTyping: (isOn: boolean) => void;
  onNewGame: () => void;
}

export function GameMenu({ isTyping, onTyping, onNewGame }: Props): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute('open');

  useEffect(() => {
    function closeFromOutside({ target }: Event): void {
      if (!menu.current?.contains(target as Node)) close();
    }
    addEventListener('pointerdown', closeFromOutside);
    return () => removeEventListener('pointerdown', closeFromOutside);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && !isLetter(event.key)) return;
    close();
    menu.current?.querySelector('summary')?.focus({ preventScroll: true });
  }

  function startNewGame(): void {
    close();
    onNewGame();
  }

  return (
    <details class="game-menu" ref={menu} onKeyDown={onKeyDown}>
      <summary class="button small">Menu</summary>
      <div class="card stack">
        <label class="row">
          <input type="checkbox" checked={isTyping} onChange={() => onTyping(!isTyping)} />
          Type to guess
        </label>
        <button class="button small" onClick={startNewGame}>
          New game
        </button>
      </div>
    </details>
  );
}
