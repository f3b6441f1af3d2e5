import type { JSX } from 'preact';
import * as wording from '../../../dialogue/supplies-wording.ts';
import { alphabetOf, countLetter } from '../../../engine/letters.ts';
import {
  currentTurn,
  isComputersTurn,
  isMatchOver,
  passTurn,
  playerOf,
  updateTurn,
  type Match,
} from '../../../engine/match.ts';
import { correctLetters, missedLetters } from '../../../engine/round.ts';
import {
  isTryAtWord,
  startTurn,
  tryLetter,
  tryWord,
  turnStatus,
  type Turn,
} from '../../../engine/turn.ts';
import { GuessField, typeInField } from './GuessField.tsx';
import { Keyboard } from './Keyboard.tsx';
import { Reply, useReply } from './Reply.tsx';
import { Clues, RuledOut, Scoreboard } from './TurnClues.tsx';
import { fieldLabel, headingOf, introduceTurn, OPENING, replyInTurn } from './turn-replies.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { useTyping, type Typing } from './use-typing.ts';
import { WordTiles } from './WordTiles.tsx';
import './turn.css';

interface Props {
  /** Null until the words are dealt. */
  match: Match | null;
  theme: string;
  typing?: Typing;
  announcesStart?: boolean;
  onChange: (match: Match) => void;
  onPlayAgain: () => void;
}

function WayOn({ match, onChange, onPlayAgain }: Props & { match: Match }): JSX.Element {
  const next = match.turnIndex + 1;
  return isMatchOver(match) ? (
    <>
      {/* Takes the focus, so that Space scrolls to the plot and Enter does nothing. */}
      <p tabIndex={-1}>{wording.GAME_OVER}</p>
      <button class="button primary" onClick={onPlayAgain}>
        Play again
      </button>
    </>
  ) : (
    <button class="button primary" onClick={() => onChange(passTurn(match))}>
      {isComputersTurn(match, next)
        ? "Start the computer's turn"
        : `Start ${wording.turnHeading(playerOf(next))}`}
    </button>
  );
}

export function TurnBoard(props: Props): JSX.Element {
  const { match, theme } = props;
  const turn = match ? currentTurn(match) : startTurn('?', alphabetOf([]));
  const status = turnStatus(turn);
  const phase = `${match?.turnIndex} ${status}`;
  const controls = useKeptFocus(match && phase);
  const board = useTyping(status === 'playing' ? props.typing : 'off', (character) =>
    typeInField(controls.current, character),
  );
  const [said, say] = useReply(match, {
    opening: OPENING,
    announcesStart: props.announcesStart,
    introduce: (shown) => introduceTurn(shown, theme),
  });

  function record(next: Turn, reply: string): boolean {
    if (!match) return false;
    const updated = updateTurn(match, next);
    say(updated, replyInTurn(updated, turn, reply));
    props.onChange(updated);
    return next !== turn;
  }

  function guess(typed: string): boolean {
    if (isTryAtWord(typed)) {
      const move = tryWord(turn, typed);
      return record(move.turn, wording.replyToWord(move.outcome));
    }
    const move = tryLetter(turn, typed);
    return record(move.turn, wording.replyToLetter(move));
  }

  const hits = correctLetters(turn);
  const isOver = match && isMatchOver(match);
  return (
    <div class={`board turn ${match ? status : 'waiting'}`} ref={board}>
      <Scoreboard match={match} />
      <p class={isOver ? 'turn-heading winner' : 'turn-heading'}>
        <b>{match ? headingOf(match) : wording.turnHeading(1)}</b> Theme: {theme}
      </p>
      <Clues counts={hits.map((letter) => [letter, countLetter(turn.word, letter)])} />
      <Reply {...said} />
      <div class="controls" ref={controls}>
        {match && status !== 'playing' && (
          <div class="afterwards" key={match.turnIndex}>
            <WordTiles
              word={turn.word}
              guessedLetters={status === 'won' ? [...turn.word] : []}
              blank=""
              isGivenAway
            />
            <WayOn {...props} match={match} />
          </div>
        )}
        <div class="stack" key={phase}>
          <GuessField label={fieldLabel(turn)} onGuess={guess} />
          <Keyboard
            alphabet={turn.alphabet}
            hits={hits}
            misses={missedLetters(turn)}
            onGuess={guess}
          />
        </div>
      </div>
      <RuledOut turn={turn} />
    </div>
  );
}
