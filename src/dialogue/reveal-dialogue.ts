import { readNumber } from '../engine/numbers.ts';
import {
  dealReveal,
  playableLengths,
  readWordLength,
  REVEAL_BLANK,
  revealScore,
} from '../engine/reveal.ts';
import { displayWord } from '../engine/round.ts';
import { startSitting, type Sitting } from '../engine/sitting.ts';
import type { Settings } from '../settings/settings.ts';
import { InputError } from '../words/input-error.ts';
import { askForNumberIn, noLengthInRange, noSuchLength } from './wording.ts';
import { playRound, sittingScores, type RoundGame } from './round-dialogue.ts';
import { saying, type Step } from './step.ts';

interface RevealGame extends RoundGame {
  readonly ranges: Settings['reveal'];
  readonly words: readonly string[];
}

function askForMisses(game: RevealGame, sitting: Sitting, wordLength: number): Step {
  const range = game.ranges.misses;
  const answer = (typed: string): Step => {
    const misses = readNumber(typed, range);
    if (misses.outcome !== 'accepted') return saying([askForNumberIn(range)], step);
    const choice = { wordLength, missesAllowed: misses.value };
    return playRound(game, sitting, dealReveal(sitting, game.words, choice));
  };
  const prompt = `Misses allowed (${range.min}-${range.max}): `;
  const step = { lines: [], question: { prompt, answer }, scores: sittingScores(game, sitting) };
  return step;
}

function askForLength(game: RevealGame, sitting: Sitting): Step {
  const range = game.ranges.wordLength;
  const answer = (typed: string): Step => {
    const length = readWordLength(typed, range, game.words);
    if (length.outcome === 'accepted') return askForMisses(game, sitting, length.value);
    if (length.outcome !== 'no-such-length') return saying([askForNumberIn(range)], step);
    return saying([noSuchLength(playableLengths(game.words, range))], step);
  };
  const prompt = `Word length (${range.min}-${range.max}): `;
  const step = { lines: [], question: { prompt, answer }, scores: sittingScores(game, sitting) };
  return step;
}

/** Throws when the list has no word of a length that a player could choose. */
export function revealDialogue(
  ranges: Settings['reveal'],
  words: readonly string[],
  seed: number,
): Step {
  if (playableLengths(words, ranges.wordLength).length === 0) {
    throw new InputError(noLengthInRange(ranges.wordLength));
  }
  const game: RevealGame = {
    ranges,
    words,
    unit: 'Game',
    scoreOf: revealScore,
    livesLabel: 'Misses left',
    // Spaced, because underscores run together into a line that cannot be counted.
    showWord: (round) => [...displayWord(round.word, round.guessedLetters, REVEAL_BLANK)].join(' '),
    playAgain: (sitting) => saying([''], askForLength(game, sitting)),
  };
  return saying(['Welcome to Secret Word Reveal!'], game.playAgain(startSitting(seed)));
}
