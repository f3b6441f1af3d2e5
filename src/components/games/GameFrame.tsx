import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { WordsTrouble } from '../common/WordsTrouble.tsx';
import type { SourceState } from './use-game-source.ts';
import type { SavedGame } from './use-saved-game.ts';
import './games.css';

interface Props extends SourceState {
  saved: Pick<SavedGame<unknown>, 'isSaving' | 'startAgain'>;
  /** Why this game cannot be played on the words in the link. */
  unplayable?: string | null;
  board: (takesPageKeys: boolean) => ComponentChildren;
  /** Charts and the review. */
  children: ComponentChildren;
}

/** What the three games share: trouble with the words, the board's card and New game. */
export function GameFrame({ source, retry, saved, unplayable, ...props }: Props): JSX.Element {
  const [takesPageKeys, setTakesPageKeys] = useState(true);
  if (unplayable) {
    return (
      <p class="notice bad" role="alert">
        {unplayable} <a href={location.pathname}>Play with the course’s own words</a>
      </p>
    );
  }
  return (
    <div class="game stack">
      {retry && <WordsTrouble retry={retry} />}
      {source?.problems.map((problem) => (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      ))}
      <div class="card">{props.board(takesPageKeys)}</div>
      <div class="row apart">
        <label class="row muted">
          <input
            type="checkbox"
            checked={takesPageKeys}
            onChange={() => setTakesPageKeys(!takesPageKeys)}
          />
          Type to guess
        </label>
        <button class="button small" onClick={saved.startAgain}>
          New game
        </button>
      </div>
      {!saved.isSaving && (
        <p class="notice">This browser is not saving, so a reload starts a new game.</p>
      )}
      {props.children}
    </div>
  );
}
