// Format 1 is the engine's own state as JSON. Reading replays it, so damage cannot wedge a game.
import { array, boolean, int, looseObject, string, type ZodMiniType } from 'zod/mini';
import { currentTurn, type Match } from '../engine/match.ts';
import { playGuesses, startRound, type Round } from '../engine/round.ts';
import type { Sitting } from '../engine/sitting.ts';
import { turnStatus, wordGuessesLeft } from '../engine/turn.ts';

/** Null when the text is not a game that could have been played. */
export type ReadGame<Game> = (text: string) => Game | null;

const PLAY = { word: string(), alphabet: array(string()), guessedLetters: array(string()) };
const ROUND = looseObject({ ...PLAY, missesAllowed: int() });
const TURN = looseObject({ ...PLAY, guessedWords: array(string()), hasEarnedWordGuess: boolean() });

function isPlayedRound({ word, missesAllowed, alphabet, guessedLetters }: Round): boolean {
  const moves = playGuesses(startRound(word, missesAllowed, alphabet), guessedLetters);
  return (moves.at(-1)?.round.guessedLetters.length ?? 0) === guessedLetters.length;
}

function reader<Game>(shape: ZodMiniType<Game>, isSound: (game: Game) => boolean): ReadGame<Game> {
  return (text) => {
    try {
      const game = shape.parse(JSON.parse(text));
      return isSound(game) ? game : null;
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
  looseObject({ turnIndex: int(), turns: array(TURN) }),
  (match) =>
    [currentTurn(match), ...match.turns].every((turn) => wordGuessesLeft(turn) >= 0) &&
    match.turns.slice(0, match.turnIndex).every((turn) => turnStatus(turn) !== 'playing'),
);
