import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as wording from '../../../dialogue/supplies-wording.ts';
import { alphabetOf, countLetter } from '../../../engine/letters.ts';
import {
  currentTurn,
  isMatchOver,
  passTurn,
  playerOf,
  updateTurn,
  type Match,
} from '../../../engine/match.ts';
import {
  hasLettersLeft,
  mayGuessWord,
  startTurn,
  tryLetter,
  tryWord,
  turnStatus,
  type Turn,
} from '../../../engine/turn.ts';
import { Keyboard } from './Keyboard.tsx';
import { Reply } from './Reply.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { introduceTurn, OPENING, replyInTurn } from './turn-replies.ts';
import { TurnClues } from './TurnClues.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { usePageKeys } from './use-page-keys.ts';
import { useReply } from './use-reply.ts';
import { WordGuess } from './WordGuess.tsx';
import './turn.css';

interface Props {
  /** Null until the words are dealt. */
  match: Match | null;
  theme: string;
  takesPageKeys?: boolean;
  announcesStart?: boolean;
  onChange: (match: Match) => void;
  onPlayAgain: () => void;
}

export function TurnBoard({ match, theme, ...props }: Props): JSX.Element {
  // Holds the turn that Guess the word was pressed in, so any change to it closes the field.
  const [askingIn, setAskingIn] = useState<Turn | null>(null);
  const turn = match ? currentTurn(match) : startTurn('?', alphabetOf([]));
  const turnIndex = match?.turnIndex ?? 0;
  const heading = wording.turnHeading(playerOf(turnIndex));
  const isPlaying = turnStatus(turn) === 'playing';
  const showsField = isPlaying && (askingIn === turn || !hasLettersLeft(turn));
  const controls = useKeptFocus(match && `${isPlaying} ${showsField}`);

  const [said, say] = useReply(match, {
    opening: OPENING,
    announcesStart: props.announcesStart,
    introduce: (shown) => introduceTurn(shown, theme),
  });

  function record(next: Turn, reply: string): void {
    if (!match) return;
    const updated = updateTurn(match, next);
    say(updated, replyInTurn(updated, turn, reply));
    props.onChange(updated);
  }

  function guessLetter(typed: string): void {
    const move = tryLetter(turn, typed);
    record(move.turn, wording.replyToLetter(move));
  }

  function guessWord(typed: string): void {
    const move = tryWord(turn, typed);
    record(move.turn, wording.replyToWord(move.outcome));
  }
  usePageKeys(isPlaying && props.takesPageKeys === true, guessLetter);

  const isHit = (letter: string): boolean => countLetter(turn.word, letter) > 0;
  return (
    <div class={`board ${match ? turnStatus(turn) : 'waiting'}`}>
      <Scoreboard match={match} />
      <p class="turn-heading">
        <b>{heading}</b> Theme: {theme}
      </p>
      <TurnClues turn={turn} />
      <Reply {...said} />
      <div class="controls" ref={controls}>
        {showsField && (
          <WordGuess
            onGuess={guessWord}
            onCancel={hasLettersLeft(turn) ? () => setAskingIn(null) : null}
          />
        )}
        {match && !isPlaying && (
          <div class="afterwards">
            {isMatchOver(match) ? (
              <>
                <p>{wording.GAME_OVER}</p>
                <b class="lede">{wording.matchEnding(match)}</b>
                <button class="button primary" onClick={props.onPlayAgain}>
                  Play again
                </button>
              </>
            ) : (
              <button class="button primary" onClick={() => props.onChange(passTurn(match))}>
                Start {wording.turnHeading(playerOf(turnIndex + 1))}
              </button>
            )}
          </div>
        )}
        <div class="stack" key={`${isPlaying} ${showsField}`}>
          <Keyboard
            alphabet={turn.alphabet}
            hits={turn.guessedLetters.filter(isHit)}
            misses={turn.guessedLetters.filter((letter) => !isHit(letter))}
            onGuess={guessLetter}
          />
          <button
            class="button primary"
            aria-disabled={!mayGuessWord(turn)}
            onClick={() => (mayGuessWord(turn) ? setAskingIn(turn) : guessWord(''))}
          >
            Guess the word
          </button>
        </div>
      </div>
    </div>
  );
}
