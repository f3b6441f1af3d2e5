// Format 1 is the engine's own state as JSON. Reading replays it, so damage cannot wedge a game.
import { currentTurn, type Match } from '../engine/match.ts';
import { playGuesses, startRound, type Round } from '../engine/round.ts';
import type { Sitting } from '../engine/sitting.ts';
import { turnStatus, wordGuessesLeft, type Turn } from '../engine/turn.ts';

/** Null when the text is not a game that could have been played. */
export type ReadGame<Game> = (text: string) => Game | null;

function isTextList(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function isPlayedRound({ word, missesAllowed, alphabet, guessedLetters }: Round): boolean {
  if (typeof word !== 'string' || ![alphabet, guessedLetters].every(isTextList)) return false;
  const moves = playGuesses(startRound(word, missesAllowed, alphabet), guessedLetters);
  return (moves.at(-1)?.round.guessedLetters.length ?? 0) === guessedLetters.length;
}

function isPlayedTurn(turn: Turn): boolean {
  const lists = [turn.alphabet, turn.guessedLetters, turn.guessedWords];
  return typeof turn.word === 'string' && lists.every(isTextList) && wordGuessesLeft(turn) >= 0;
}

function reader<Game>(isSound: (game: Game) => boolean): ReadGame<Game> {
  return (text) => {
    try {
      const game = JSON.parse(text) as Game;
      return isSound(game) ? game : null;
    } catch {
      return null;
    }
  };
}

export const readSitting = reader<Sitting>(
  ({ seed, rounds }) => Number.isInteger(seed) && rounds.every(isPlayedRound),
);

export const readMatch = reader<Match>(
  (match) =>
    Number.isInteger(match.turnIndex) &&
    [currentTurn(match), ...match.turns].every(isPlayedTurn) &&
    match.turns.slice(0, match.turnIndex).every((turn) => turnStatus(turn) !== 'playing'),
);
