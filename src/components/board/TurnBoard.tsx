import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as wording from '../../dialogue/supplies-wording.ts';
import { count } from '../../dialogue/wording.ts';
import { alphabetOf, countLetter } from '../../engine/letters.ts';
import {
  currentTurn,
  isMatchOver,
  passTurn,
  playerOf,
  updateTurn,
  type Match,
} from '../../engine/match.ts';
import {
  hasLettersLeft,
  mayGuessWord,
  startTurn,
  tryLetter,
  tryWord,
  turnStatus,
  wordGuessesLeft,
  type Turn,
} from '../../engine/turn.ts';
import { Keyboard } from './Keyboard.tsx';
import { Reply, useReply } from './Reply.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { TurnClues } from './TurnClues.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { usePageKeys } from './use-page-keys.ts';
import { WordGuess } from './WordGuess.tsx';
import './turn.css';

interface Props {
  /** Null until the words are dealt. */
  match: Match | null;
  theme: string;
  takesPageKeys?: boolean;
  onChange: (match: Match) => void;
  onPlayAgain: () => void;
}

const OPENING = 'Guess a letter. You learn how often it occurs, but not where.';

function endingOf(match: Match): string | null {
  const turn = currentTurn(match);
  if (turnStatus(turn) === 'playing') return null;
  const player = playerOf(match.turnIndex);
  const lines = [wording.turnEnding(turn, player), wording.scoreLine(match, turn, player)];
  return lines.join(' ');
}

export function TurnBoard({ match, theme, ...props }: Props): JSX.Element {
  const [said, say] = useReply();
  const [isAskingWord, setIsAskingWord] = useState(false);
  const turn = match ? currentTurn(match) : startTurn('?', alphabetOf([]));
  const turnIndex = match?.turnIndex ?? 0;
  const heading = wording.turnHeading(playerOf(turnIndex));
  const isPlaying = turnStatus(turn) === 'playing';
  const showsField = isPlaying && (isAskingWord || !hasLettersLeft(turn));
  const controls = useKeptFocus(match && `${isPlaying} ${showsField}`);

  const lastSaidOf = useRef(match);
  useLayoutEffect(() => {
    // A match that did not come from a guess here: the next turn, a saved game or another tab.
    if (match && match !== lastSaidOf.current) {
      say(endingOf(match) ?? OPENING, isPlaying ? `${heading}. The theme is ${theme}.` : '');
      setIsAskingWord(false);
    }
    lastSaidOf.current = match;
  }, [match]);

  function record(next: Turn, reply: string): void {
    if (!match) return;
    const updated = updateTurn(match, next);
    const followUp = endingOf(updated) ?? (hasLettersLeft(next) ? '' : wording.NO_LETTERS_LEFT);
    const spoken = isMatchOver(updated)
      ? `${wording.GAME_OVER} ${wording.matchEnding(updated)}`
      : next.guessedWords !== turn.guessedWords && turnStatus(next) === 'playing'
        ? `${count(wordGuessesLeft(next), 'word guess', 'word guesses')} left.`
        : '';
    lastSaidOf.current = updated;
    say(`${reply} ${followUp}`, spoken);
    if (next !== turn) setIsAskingWord(false);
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
      <Reply said={said} opening={OPENING} />
      <div class="controls" ref={controls}>
        {showsField && (
          <WordGuess
            onGuess={guessWord}
            onCancel={hasLettersLeft(turn) ? () => setIsAskingWord(false) : null}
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
            onClick={() => (mayGuessWord(turn) ? setIsAskingWord(true) : guessWord(''))}
          >
            Guess the word
          </button>
        </div>
      </div>
    </div>
  );
}
