import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rememberTypeToGuess, typesToGuess } from '../../storage/saved-game.ts';
import { OWN_WORDS } from '../../site/game-source.ts';
import { NO_WORD_LIST, RetryNotice } from '../common/RetryNotice.tsx';
import { forgiveSlips } from './board/slips.ts';
import { restFocusIn } from './board/use-kept-focus.ts';
import type { Typing } from './board/use-typing.ts';
import { GameMenu } from './GameMenu.tsx';
import { LinkNotice, LinkTheme } from './LinkTheme.tsx';
import type { SourceState } from './use-game-source.ts';
import type { SavedGame } from './use-saved-game.ts';
import './games.css';

interface Props extends SourceState {
  saved: Pick<SavedGame<unknown>, 'isSaving' | 'startAgain' | 'undo'>;
  /** Why this game cannot be played on the words in the link. */
  unplayable?: string | null;
  /** The board itself says what the theme is. */
  showsTheme?: boolean;
  board: (typing: Typing) => ComponentChildren;
  /** The game's own buttons, beside the menu. */
  actions: ComponentChildren;
  /** What one of those buttons did, if the board does not show it. */
  notice?: string | null;
  /** Charts and the review. */
  children: ComponentChildren;
}

/** What the three games share: trouble with the words, the board's card, the menu and Undo. */
export function GameFrame({ source, retry, saved, unplayable, ...props }: Props): JSX.Element {
  const [isTyping, setIsTyping] = useState(true);
  const [presses, setPresses] = useState(0);
  const card = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    forgiveSlips();
    setIsTyping(typesToGuess());
  }, []);

  // A button under the board gives the focus back, or the next Enter or Space would press it again.
  useLayoutEffect(() => {
    if (presses > 0) restFocusIn(card.current);
  }, [presses]);

  function onPress({ target }: Event): void {
    if ((target as Element).closest('button')) setPresses(presses + 1);
  }

  function chooseTyping(isOn: boolean): void {
    setIsTyping(isOn);
    rememberTypeToGuess(isOn);
  }

  if (unplayable) {
    return (
      <p class="notice bad" role="alert">
        {unplayable} <a href={OWN_WORDS}>Play with the course’s own words</a>
      </p>
    );
  }
  return (
    <div class="game stack">
      {retry && <RetryNotice message={NO_WORD_LIST} onRetry={retry} />}
      {source?.problems.map((problem) => (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      ))}
      <div class="card" ref={card}>
        {!props.showsTheme && <LinkTheme source={source} />}
        {props.board(isTyping ? 'page' : 'off')}
      </div>
      <div class="row" onClick={onPress}>
        {props.actions}
        <GameMenu isTyping={isTyping} onTyping={chooseTyping} onNewGame={saved.startAgain} />
        {saved.undo && (
          <p class="notice row apart undo">
            This is a new game.
            <button class="button small" onClick={saved.undo}>
              Undo
            </button>
          </p>
        )}
      </div>
      {props.notice && (
        <p class="notice" role="status">
          {props.notice}
        </p>
      )}
      <LinkNotice source={source} />
      {!saved.isSaving && (
        <p class="notice">This browser is not saving, so a reload starts a new game.</p>
      )}
      {props.children}
    </div>
  );
}
