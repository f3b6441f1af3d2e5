import { distinctLetters, normalise } from '../../engine/letters.ts';
import { placesOf } from '../../engine/round.ts';
import { partMasksIn, showsMask, showsWord } from '../reading/masks.ts';
import type { Scene, WordScene } from './scene.ts';

/** One of the program's games, as far as it has been played. */
export interface Followed {
  readonly word: string;
  /** The lines typed before `guesses`. */
  readonly start: readonly string[];
  readonly guesses: readonly string[];
  /** Every guess at this word, which is more than `guesses` once `start` has had to move on. */
  readonly typed: readonly string[];
  readonly places: WordScene['places'];
  readonly misses: WordScene['misses'];
  readonly isOver: boolean;
  /** The program has said so plainly. A wrong try at the whole word can lose with misses left. */
  readonly isToldLost?: boolean;
  /** Where the reply to the last guess starts among the run's events. */
  readonly replyFrom: number;
}

export function lettersTyped({ typed }: Followed): string[] {
  return typed.map(normalise).filter((guess) => /^\p{L}$/u.test(guess));
}

function isWon(game: Followed): boolean {
  const known = [...lettersTyped(game), ...game.places];
  const isSpelt = distinctLetters(game.word).every((letter) => known.includes(letter));
  return game.isOver && (isSpelt || normalise(game.typed.at(-1) ?? '') === game.word);
}

/** A game that the player gave up is neither won nor lost, unless the program says so. */
export function outcomeOf(game: Followed): Scene['outcome'] {
  if (isWon(game)) return 'won';
  return game.isOver && (game.misses?.left === 0 || game.isToldLost) ? 'lost' : undefined;
}

/** The places as this text shows them. A program with hints shows more than was guessed. */
export function placesShown(game: Followed, text: string): WordScene['places'] {
  const { word } = game;
  const letters = lettersTyped(game);
  if (isWon(game)) return [...word];
  if (showsMask(text, word, letters)) return placesOf(word, letters);
  if (letters.length === 0 && game.places.length === 0) return [];
  const helped = partMasksIn(text, word).findLast(
    ({ places, isWhole }) =>
      isWhole && game.places.every((place, index) => place === null || place === places[index]),
  );
  return helped?.places ?? game.places;
}

export function sceneOf(game: Followed, reply: string, asksForLetter: boolean): Scene {
  const { word, places, misses } = game;
  const letters = lettersTyped(game);
  const isGivenAway = game.isOver && showsWord(reply, word);
  return {
    asksForLetter,
    hits: letters.filter((letter) => word.includes(letter)),
    misses: letters.filter((letter) => !word.includes(letter)),
    outcome: outcomeOf(game),
    word: { places, misses, ...(isGivenAway && { givenAway: word }) },
  };
}
