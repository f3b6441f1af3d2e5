import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count, lossMessage, replyTo, winMessage } from '../../dialogue/wording.ts';
import { alphabetOf } from '../../engine/letters.ts';
import {
  correctLetters,
  guessLetter,
  missedLetters,
  missesLeft,
  statusOf,
  type Move,
  type Round,
} from '../../engine/round.ts';
import type { Settings } from '../../settings/settings.ts';
import { Balloons } from './Balloons.tsx';
import { Gallows } from './Gallows.tsx';
import { Keyboard } from './Keyboard.tsx';
import { Reply, useReply } from './Reply.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { usePageKeys } from './use-page-keys.ts';
import { spokenWord, WordTiles } from './WordTiles.tsx';

interface Props {
  /** Null until a word is dealt. The board keeps its size meanwhile. */
  round: Round | null;
  look: Settings['hangman'];
  opening: string;
  unit?: readonly [one: string, many: string];
  takesPageKeys?: boolean;
  play?: (round: Round, typed: string) => Move;
  onMove: (move: Move) => void;
  /** Takes the keyboard's place when the word is over. */
  children: ComponentChildren;
}

function endingOf(round: Round): string | null {
  const status = statusOf(round);
  if (status === 'playing') return null;
  return status === 'won' ? winMessage(round) : lossMessage(round);
}

export function RoundBoard(props: Props): JSX.Element {
  const { round, look, opening, unit = ['attempt', 'attempts'], play = guessLetter } = props;
  const [said, say] = useReply();
  const status = round && statusOf(round);
  const controls = useKeptFocus(status);
  const leftIn = (shown: Round): string => `${count(missesLeft(shown), ...unit)} left`;
  const readOut = (shown: Round): string =>
    `${spokenWord(shown.word, shown.guessedLetters)}; ${leftIn(shown)}`;

  const lastSaidOf = useRef<Round | null>(null);
  useLayoutEffect(() => {
    // A round that did not come from a guess here: a new word, a saved game or another tab.
    if (round && round !== lastSaidOf.current) say(endingOf(round) ?? opening, readOut(round));
    lastSaidOf.current = round;
  }, [round]);

  function guess(typed: string): void {
    if (!round) return;
    const move = play(round, typed);
    const ending = endingOf(move.round);
    lastSaidOf.current = move.round;
    say(ending ?? replyTo(move.outcome, move.guess), ending ? '' : readOut(move.round));
    props.onMove(move);
  }
  usePageKeys(status === 'playing' && props.takesPageKeys === true, guess);

  const Drawing = look.drawing === 'figure' ? Gallows : Balloons;
  const misses = round ? missedLetters(round) : [];
  const isOver = status === 'won' || status === 'lost';
  return (
    <div class={`board ${status ?? 'waiting'}`}>
      <div class="scene">
        <Drawing misses={misses.length} missesAllowed={round?.missesAllowed ?? look.attempts} />
        <div class="tally">
          <b>{round ? leftIn(round) : 'Choosing a word…'}</b>
          <p class="muted">Guessed: {round?.guessedLetters.toSorted().join(' ') || 'none yet'}</p>
        </div>
        {round ? (
          <WordTiles {...round} blank={look.blank} isGivenAway={status === 'lost'} />
        ) : (
          <div class="tiles word" />
        )}
      </div>
      <Reply said={said} opening={opening} />
      <div class="controls" ref={controls}>
        {isOver && <div class="afterwards">{props.children}</div>}
        <Keyboard
          key={isOver}
          alphabet={round?.alphabet ?? alphabetOf([])}
          hits={round ? correctLetters(round) : []}
          misses={misses}
          onGuess={guess}
        />
      </div>
    </div>
  );
}
