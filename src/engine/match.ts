import { dealWords } from './choose.ts';
import { alphabetOf } from './letters.ts';
import { seededRandom, type Random } from './random.ts';
import { startTurn, turnScore, turnStatus, type Turn } from './turn.ts';

export const MOST_ROUNDS = 6;
export const FEWEST_BANK_WORDS = 2;
export const PLAYERS = [1, 2] as const;

export type Player = (typeof PLAYERS)[number];

/** A game of School Supplies. Every turn is dealt at the start, and the players alternate. */
export interface Match {
  readonly turns: readonly Turn[];
  readonly turnIndex: number;
  /** How many matches were played before this one, from the same seed. */
  readonly rematches?: number;
  /** The computer takes Player 2's turns. */
  readonly isAgainstComputer?: boolean;
  /** Chosen too late for this match. */
  readonly isNextAgainstComputer?: boolean;
}

export interface TurnResult {
  readonly round: number;
  readonly player: Player;
  readonly word: string;
  readonly score: number;
  readonly solved: boolean;
}

export function roundsFor(bankSize: number): number {
  return Math.min(MOST_ROUNDS, Math.floor(bankSize / PLAYERS.length));
}

function dealMatch(bank: readonly string[], random: Random): Match {
  const bankSize = new Set(bank).size;
  if (bankSize < FEWEST_BANK_WORDS) {
    throw new RangeError(`Two players need at least 2 different words; the list has ${bankSize}.`);
  }
  const alphabet = alphabetOf(bank);
  const words = dealWords(bank, roundsFor(bankSize) * PLAYERS.length, random);
  return { turns: words.map((word) => startTurn(word, alphabet)), turnIndex: 0 };
}

export function startMatch(bank: readonly string[], seed: number): Match {
  return dealMatch(bank, seededRandom(seed));
}

export function wantsComputer(match: Match): boolean {
  return match.isNextAgainstComputer ?? match.isAgainstComputer ?? false;
}

/** Once Player 2 has had a turn, the choice waits for the next match. */
export function chooseOpponent(match: Match, isComputer: boolean): Match {
  const chosen = { ...match, isNextAgainstComputer: isComputer };
  return match.turnIndex === 0 ? { ...chosen, isAgainstComputer: isComputer } : chosen;
}

/** The seed's next deal, against the opponent who was last chosen. */
export function startRematch(last: Match, bank: readonly string[], seed: number): Match {
  const rematches = (last.rematches ?? 0) + 1;
  const next = { ...dealMatch(bank, seededRandom(seed, rematches)), rematches };
  return chooseOpponent(next, wantsComputer(last));
}

export function playerOf(turnIndex: number): Player {
  return turnIndex % 2 === 0 ? 1 : 2;
}

/** Rounds count from 1. */
export function roundOf(turnIndex: number): number {
  return Math.floor(turnIndex / PLAYERS.length) + 1;
}

export function roundCount(match: Match): number {
  return roundOf(match.turns.length - 1);
}

export function currentTurn(match: Match): Turn {
  const turn = match.turns[match.turnIndex];
  if (!turn) throw new RangeError(`This match has no turn ${match.turnIndex}.`);
  return turn;
}

export function isComputersTurn(match: Match, turnIndex = match.turnIndex): boolean {
  return match.isAgainstComputer === true && playerOf(turnIndex) === 2;
}

/** Records a move by replacing the current turn. */
export function updateTurn(match: Match, turn: Turn): Match {
  return { ...match, turns: match.turns.with(match.turnIndex, turn) };
}

export function isMatchOver(match: Match): boolean {
  return match.turns.every((turn) => turnStatus(turn) !== 'playing');
}

/** Hands over to the other player. Does nothing in mid-turn or after the last word. */
export function passTurn(match: Match): Match {
  if (turnStatus(currentTurn(match)) === 'playing' || isMatchOver(match)) return match;
  return { ...match, turnIndex: match.turnIndex + 1 };
}

/** One result for each finished turn, in the order they were played. */
export function resultsOf(match: Match): TurnResult[] {
  const finished = match.turns.filter((turn) => turnStatus(turn) !== 'playing');
  return finished.map((turn, index) => ({
    round: roundOf(index),
    player: playerOf(index),
    word: turn.word,
    score: turnScore(turn),
    solved: turnStatus(turn) === 'won',
  }));
}

/** Each player's total, from the scores of the turns in the order they were played. */
export function totalsOf(scores: readonly number[]): Record<Player, number> {
  const totals = { 1: 0, 2: 0 };
  for (const [turnIndex, score] of scores.entries()) {
    totals[playerOf(turnIndex)] += score;
  }
  return totals;
}

export function matchTotals(match: Match): Record<Player, number> {
  return totalsOf(resultsOf(match).map((result) => result.score));
}

/** The player with the lower total so far. */
export function leaderOf(match: Match): Player | 'tie' {
  const totals = matchTotals(match);
  if (totals[1] === totals[2]) return 'tie';
  return totals[1] < totals[2] ? 1 : 2;
}
