import { CannotTell } from '../../checker/finding.ts';
import type { Evidence } from '../../checker/report.ts';
import { replayOf, type Run } from '../../checker/runner.ts';
import { alphabetOf } from '../../engine/letters.ts';
import { displayWord, guessLetter, startRound } from '../../engine/round.ts';
import type { PythonError, Returned, RunEvent } from '../../python/protocol.ts';
import { answersIn, printedText } from '../../python/transcript.ts';
import { unbroken } from '../shared/errors.ts';
import { UNSEEN_WORD, type Exchange } from '../shared/exchange.ts';
import { lettersOnly } from '../shared/letters.ts';
import { blankSymbols, linesOf } from '../shared/masks.ts';

/** A question that the program asked. */
export type Asked = Extract<RunEvent, { kind: 'input' }>;

export interface Game {
  readonly run: Run;
  /** What the trusted picker returned, if it was called. */
  readonly pick: Returned | undefined;
  /** The word as the program holds it; empty when none was seen. */
  readonly secret: string;
  readonly opening: Exchange;
  readonly exchanges: readonly Exchange[];
  /** How the last exchange left the game. */
  readonly status: 'playing' | 'over' | 'error';
  readonly error?: PythonError;
}

/** Cuts a run into exchanges. `prompts` are the events that ask for a guess; the game stops at `end`. */
export function readGame(
  start: Pick<Game, 'pick' | 'secret'> & { readonly from: number },
  run: Run,
  prompts: readonly number[],
  end: number,
): Game {
  const { pick, secret } = start;
  const word = lettersOnly(secret) || UNSEEN_WORD;
  const alphabet = alphabetOf([word]);
  let round = startRound(word, alphabet.length, alphabet);

  const blanks = blankSymbols(
    printedText(run.events.slice(start.from, (prompts[0] ?? end) + 1)),
    word,
  );

  const exchangeFrom = (from: number, typed: string, next: number | undefined): Exchange => {
    const to = next === undefined ? end : next + 1;
    return { typed, text: printedText(run.events.slice(from, to)), round, blanks, from, to };
  };
  const opening = exchangeFrom(start.from, '', prompts[0]);
  const exchanges: Exchange[] = [];
  for (const [index, prompt] of prompts.entries()) {
    const event = run.events[prompt];
    if (event?.kind !== 'input' || event.answer === null) {
      return { run, pick, secret, opening, exchanges, status: 'playing' };
    }
    round = guessLetter(round, event.answer).round;
    exchanges.push(exchangeFrom(prompt + 1, event.answer, prompts[index + 1]));
  }
  return run.ending.kind === 'error' && end === run.events.length
    ? { run, pick, secret, opening, exchanges, status: 'error', error: run.ending.error }
    : { run, pick, secret, opening, exchanges, status: 'over' };
}

export function lastExchange(game: Game): Exchange {
  return game.exchanges.at(-1) ?? game.opening;
}

/** The reply to a guess, counting from 0, provided that the game got through it. */
export function exchangeOf(game: Game, index: number): Exchange {
  if (index >= game.exchanges.length - 1) unbroken(game);
  const exchange = game.exchanges[index];
  if (!exchange) throw new CannotTell('The game ended before this could be tried.');
  return exchange;
}

/** The game up to this exchange, with a request that replays exactly that much. */
export function evidenceOf(game: Game, exchange: Exchange = lastExchange(game)): Evidence {
  const { events } = game.run;
  const isCut = exchange !== lastExchange(game);
  const shown = events.slice(0, exchange.to).map((event, index) => {
    const isNextPrompt = isCut && index === exchange.to - 1 && event.kind === 'input';
    return isNextPrompt ? { ...event, answer: null } : event;
  });
  const guesses = game.exchanges
    .slice(0, game.exchanges.indexOf(exchange) + 1)
    .map(({ typed }) => typed);
  return {
    ...(game.secret && { game: { word: game.secret, guesses } }),
    events: shown.slice(Math.max(exchange.from - 1, 0)),
    ...(game.error && !isCut && { error: game.error }),
    replay: replayOf(game.run, answersIn(shown)),
  };
}

export function endsOnLastGuess({ status, exchanges }: Game, guesses: readonly string[]): boolean {
  return status === 'over' && exchanges.length === guesses.length;
}

/** The letters found so far stand in their order on a line, whatever else is there. */
export function showsFoundLetters({ text, round }: Exchange): boolean {
  const found = displayWord(round.word, round.guessedLetters, '');
  const isTyped = found === round.guessedLetters.join('');
  return !isTyped && linesOf(text).some((line) => lettersOnly(line) === found);
}
