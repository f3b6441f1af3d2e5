import * as wording from '../../../dialogue/supplies-wording.ts';
import { count } from '../../../dialogue/wording.ts';
import { currentTurn, isMatchOver, playerOf, type Match } from '../../../engine/match.ts';
import {
  hasLettersLeft,
  mayGuessWord,
  turnStatus,
  wordGuessesLeft,
  type Turn,
} from '../../../engine/turn.ts';
import type { Wording } from './Reply.tsx';

export const OPENING = 'Guess a letter. You learn how often it occurs, but not where.';

export function fieldLabel(turn: Turn): string {
  const left = count(wordGuessesLeft(turn), 'word guess', 'word guesses');
  if (!mayGuessWord(turn)) return `A letter (${left} left)`;
  return hasLettersLeft(turn) ? `A letter or the word (${left} left)` : `The word (${left} left)`;
}

function endingOf(match: Match): Wording | null {
  const turn = currentTurn(match);
  if (turnStatus(turn) === 'playing') return null;
  const player = playerOf(match.turnIndex);
  return [
    `${wording.turnEnding(turn, player)} ${wording.scoreLine(match, turn, player)}`,
    isMatchOver(match) ? `${wording.GAME_OVER} ${wording.matchEnding(match)}` : '',
  ];
}

export function headingOf(match: Match): string {
  if (isMatchOver(match)) return wording.winnerLine(match);
  return currentTurn(match).isByComputer
    ? wording.COMPUTERS_TURN
    : wording.turnHeading(playerOf(match.turnIndex));
}

export function introduceTurn(match: Match, theme: string): Wording {
  const heading = headingOf(match);
  const where = `${wording.roundHeading(match)}. ${heading}. The theme is ${theme}.`;
  return endingOf(match) ?? [OPENING, where];
}

/** The reply to a guess, with whatever else that guess changed. */
export function replyInTurn(match: Match, before: Turn, reply: string): Wording {
  const ending = endingOf(match);
  if (ending) return [`${reply} ${ending[0]}`.trim(), ending[1]];
  const turn = currentTurn(match);
  const left = wordGuessesLeft(turn);
  return [
    hasLettersLeft(turn) ? reply : `${reply} ${wording.NO_LETTERS_LEFT}`,
    left < wordGuessesLeft(before) ? `${count(left, 'word guess', 'word guesses')} left.` : '',
  ];
}
