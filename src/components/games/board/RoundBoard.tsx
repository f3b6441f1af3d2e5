import type { ComponentChildren, JSX } from 'preact';
import { count, endingOf, replyTo } from '../../../dialogue/wording.ts';
import { alphabetOf } from '../../../engine/letters.ts';
import {
  correctLetters,
  guessLetter,
  missedLetters,
  missesLeft,
  statusOf,
  type Move,
  type Round,
} from '../../../engine/round.ts';
import { Keyboard } from './Keyboard.tsx';
import { ATTEMPTS, DRAWINGS, type Look } from './look.tsx';
import { Reply, useReply } from './Reply.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { useTyping, type Typing } from './use-typing.ts';
import { spokenWord, WordTiles } from './WordTiles.tsx';

interface Props {
  /** Null until a word is dealt. The board keeps its size meanwhile. */
  round: Round | null;
  look: Look;
  opening: string;
  typing?: Typing;
  announcesStart?: boolean;
  /** Says what a finished word scores. */
  scoreLine?: (round: Round) => string;
  play?: (round: Round, typed: string) => Move;
  onMove: (move: Move) => void;
  /** Takes the keyboard's place when the word is over. */
  children: ComponentChildren;
}

export function RoundBoard(props: Props): JSX.Element {
  const { round, look, opening, play = guessLetter } = props;
  const status = round && statusOf(round);
  const controls = useKeptFocus(status);
  const leftIn = (shown: Round): string =>
    `${count(missesLeft(shown), ...(look.unit ?? ATTEMPTS))} left`;
  const readOut = (shown: Round): string =>
    statusOf(shown) === 'playing'
      ? `${spokenWord(shown.word, shown.guessedLetters)}; ${leftIn(shown)}`
      : (props.scoreLine?.(shown) ?? '');

  const [said, say] = useReply(round, {
    opening,
    announcesStart: props.announcesStart,
    introduce: (shown) => [endingOf(shown) ?? opening, readOut(shown)],
  });

  function guess(typed: string): void {
    if (!round) return;
    const move = play(round, typed);
    const text = endingOf(move.round) ?? replyTo(move.outcome, move.guess);
    say(move.round, [text, readOut(move.round)]);
    props.onMove(move);
  }
  const board = useTyping(status === 'playing' ? props.typing : 'off', guess);

  const Drawing = DRAWINGS[look.drawing];
  const misses = round ? missedLetters(round) : [];
  const guessed = round?.guessedLetters.toSorted().join(' ');
  const isOver = status === 'won' || status === 'lost';
  return (
    <div class={`board ${status ?? 'waiting'}`} ref={board}>
      <div class="scene">
        <Drawing misses={misses.length} missesAllowed={round?.missesAllowed ?? look.attempts} />
        <div class="tally">
          <b>{round ? leftIn(round) : 'Choosing a word…'}</b>
          <p class="muted">
            Guessed: {guessed ? <span translate={false}>{guessed}</span> : 'none yet'}
          </p>
        </div>
        {round ? (
          <WordTiles {...round} blank={look.blank} isGivenAway={status === 'lost'} />
        ) : (
          <div class="tiles word" />
        )}
      </div>
      <Reply {...said} />
      <div class="controls" ref={controls}>
        {round && isOver && (
          <div class="afterwards">
            {props.scoreLine && <p aria-hidden="true">{props.scoreLine(round)}</p>}
            {props.children}
          </div>
        )}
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
