import { countLetter, normalise } from '../engine/letters.ts';
import {
  currentTurn,
  FEWEST_BANK_WORDS,
  isMatchOver,
  passTurn,
  playerOf,
  resultsOf,
  startMatch,
  updateTurn,
  type Match,
} from '../engine/match.ts';
import {
  hasLettersLeft,
  tryLetter,
  tryWord,
  turnStatus,
  wordGuessesLeft,
  wrongWords,
  type Turn,
} from '../engine/turn.ts';
import type { Settings } from '../settings/settings.ts';
import { InputError } from '../words/input-error.ts';
import {
  LETTER_PROMPT,
  listOrNone,
  saying,
  type Question,
  type Scores,
  type Step,
} from './step.ts';
import {
  GAME_OVER,
  matchEnding,
  NO_LETTERS_LEFT,
  replyToLetter,
  replyToWord,
  roundHeading,
  scoreLine,
  turnEnding,
  turnHeading,
} from './supplies-wording.ts';

export const OFFER_PROMPT = 'Do you want to guess the word? (yes/no) ';
export const WORD_PROMPT = 'Guess the word: ';

function matchScores(match: Match): Scores {
  const bars = resultsOf(match).map(({ round, player, ...result }) => ({
    label: `Round ${round}, Player ${player}`,
    ...result,
  }));
  return { title: 'Scores by round (lower is better)', bars };
}

function ask(match: Match, prompt: string, answer: Question['answer']): Step {
  return { lines: [], question: { prompt, answer }, scores: matchScores(match) };
}

function describeTurn(turn: Turn): string[] {
  const letters = turn.guessedLetters.map((each) => `${each} ×${countLetter(turn.word, each)}`);
  return [
    '',
    `Letters: ${listOrNone(letters)}`,
    `Wrong words: ${listOrNone(wrongWords(turn))}`,
    `Word guesses left: ${wordGuessesLeft(turn)}`,
  ];
}

function endTurn(theme: string, match: Match): Step {
  const turn = currentTurn(match);
  const player = playerOf(match.turnIndex);
  const next = isMatchOver(match)
    ? { lines: ['', GAME_OVER, matchEnding(match)], question: null, scores: matchScores(match) }
    : openTurn(theme, passTurn(match));
  return saying([turnEnding(turn, player), scoreLine(match, turn, player)], next);
}

function askForWord(theme: string, match: Match): Step {
  return ask(match, WORD_PROMPT, (typed) => {
    const { turn, outcome } = tryWord(currentTurn(match), typed);
    if (outcome === 'right-word') return endTurn(theme, updateTurn(match, turn));
    const next =
      outcome === 'wrong-word'
        ? continueTurn(theme, updateTurn(match, turn))
        : askForWord(theme, match);
    return saying([replyToWord(outcome)], next);
  });
}

function offerWordGuess(theme: string, match: Match): Step {
  if (!hasLettersLeft(currentTurn(match))) return continueTurn(theme, match);
  return ask(match, OFFER_PROMPT, (typed) =>
    normalise(typed) === 'yes' ? askForWord(theme, match) : continueTurn(theme, match),
  );
}

function askForLetter(theme: string, match: Match): Step {
  return ask(match, LETTER_PROMPT, (typed) => {
    const move = tryLetter(currentTurn(match), typed);
    const next =
      move.outcome === 'hit' || move.outcome === 'miss'
        ? offerWordGuess(theme, updateTurn(match, move.turn))
        : askForLetter(theme, match);
    return saying([replyToLetter(move)], next);
  });
}

function continueTurn(theme: string, match: Match): Step {
  const turn = currentTurn(match);
  if (turnStatus(turn) !== 'playing') return endTurn(theme, match);
  if (hasLettersLeft(turn)) return saying(describeTurn(turn), askForLetter(theme, match));
  return saying([...describeTurn(turn), NO_LETTERS_LEFT], askForWord(theme, match));
}

function openTurn(theme: string, match: Match): Step {
  const heading = [
    '',
    roundHeading(match),
    turnHeading(playerOf(match.turnIndex)),
    `Theme: ${theme}`,
  ];
  return saying(heading, askForLetter(theme, match));
}

/** Throws when the bank has too few words for two players. */
export function suppliesDialogue({ theme, bank }: Settings['supplies'], seed: number): Step {
  if (bank.length < FEWEST_BANK_WORDS) {
    throw new InputError(
      `Two players need at least ${FEWEST_BANK_WORDS} words, and this list has ${bank.length}.`,
    );
  }
  const rule = 'Each letter you guess adds 1 to your score, and the lower total wins.';
  return saying([rule], openTurn(theme, startMatch(bank, seed)));
}
