// The engine's own state as JSON. Reading replays it, so damage cannot wedge a game.
import { array, boolean, int, looseObject, optional, string, type ZodMiniType } from 'zod/mini';
import { currentTurn, resultsOf, type Match } from '../engine/match.ts';
import { playGuesses, startRound, type Round } from '../engine/round.ts';
import { finishedRounds, type Sitting } from '../engine/sitting.ts';
import { turnStatus, wordGuessesLeft, type Turn } from '../engine/turn.ts';
import { readStored, writeStored } from './storage.ts';

// Format 1 has no version field. Format 2 adds hints, dates, rematches and the computer's turns.
const VERSION = 2;

export function writeGame(game: object): string {
  return JSON.stringify({ version: VERSION, ...game });
}

/** Null when the text is not a game that could have been played. */
type ReadGame<Game> = (text: string) => Game | null;

const PLAY = { word: string(), alphabet: array(string()), guessedLetters: array(string()) };
const ROUND = looseObject({
  ...PLAY,
  missesAllowed: int(),
  hintedAfter: optional(int()),
  date: optional(string()),
});
const TURN = looseObject({ ...PLAY, guessedWords: array(string()), hasEarnedWordGuess: boolean() });

function isPlayedRound({ word, missesAllowed, alphabet, guessedLetters }: Round): boolean {
  const moves = playGuesses(startRound(word, missesAllowed, alphabet), guessedLetters);
  return (moves.at(-1)?.round.guessedLetters.length ?? 0) === guessedLetters.length;
}

function reader<Game>(shape: ZodMiniType<Game>, isSound: (game: Game) => boolean): ReadGame<Game> {
  return (text) => {
    try {
      const { version = 1, ...saved } = JSON.parse(text) as { version?: number };
      const game = shape.parse(saved);
      return version <= VERSION && isSound(game) ? game : null;
    } catch {
      return null;
    }
  };
}

export const readSitting = reader<Sitting>(
  looseObject({ seed: int(), rounds: array(ROUND) }),
  ({ rounds }) => rounds.every(isPlayedRound),
);

export const readMatch = reader<Match>(
  looseObject({ turnIndex: int(), turns: array(TURN), rematches: optional(int()) }),
  (match) =>
    [currentTurn(match), ...match.turns].every((turn) => wordGuessesLeft(turn) >= 0) &&
    match.turns.slice(0, match.turnIndex).every((turn) => turnStatus(turn) !== 'playing'),
);

/** How much a player would lose with a game. */
type Worth = 'new' | 'begun' | 'scored';

export interface GameFormat<Game> {
  readonly read: ReadGame<Game>;
  readonly worthOf: (game: Game) => Worth;
}

function worth(results: readonly unknown[], words: readonly (Round | Turn)[]): Worth {
  if (results.length > 0) return 'scored';
  return words.some((word) => word.guessedLetters.length > 0) ? 'begun' : 'new';
}

export const SITTING_FORMAT: GameFormat<Sitting> = {
  read: readSitting,
  worthOf: (sitting) => worth(finishedRounds(sitting), sitting.rounds),
};

export const MATCH_FORMAT: GameFormat<Match> = {
  read: readMatch,
  worthOf: (match) => worth(resultsOf(match), match.turns),
};

const KEY = 'v1:type-to-guess';

/** One choice for every game page. It is on until the player turns it off. */
export function typesToGuess(): boolean {
  return readStored(KEY) !== 'off';
}

export function rememberTypeToGuess(isOn: boolean): void {
  writeStored(KEY, isOn ? 'on' : 'off');
}
