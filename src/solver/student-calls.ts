import { quotable } from '../dialogue/quotable.ts';
import { explainEnding } from '../python/explain-error.ts';
import { patternOf } from '../engine/candidates.ts';
import type { Position } from '../engine/positions.ts';
import { guessLetter, type Round } from '../engine/round.ts';
import type { CallResult, FunctionCall, PythonError } from '../python/protocol.ts';

/** A position, with the words that the student's own filter has kept for it so far. */
export interface StudentPosition extends Position {
  readonly kept: readonly string[];
}

/** Ends a trial, and names the game that showed the mistake. Backticks in the message mark code. */
export class StrategyFault extends Error {
  readonly round: Round;
  readonly pythonError: PythonError | null;

  constructor(message: string, round: Round, pythonError: PythonError | null = null) {
    super(message);
    this.round = round;
    this.pythonError = pythonError;
  }
}

/** One of the student's two functions: how to call it, and how to take in what it returns. */
export interface StudentStep<Result> {
  readonly call: (position: StudentPosition) => FunctionCall;
  readonly read: (position: StudentPosition, result: CallResult) => Result;
}

function returnedBy(name: string, round: Round, { ending, value }: CallResult): [unknown, string] {
  if (value) return [value.json, `\`${name}\` returned \`${quotable(value.repr)}\``];
  const cause = explainEnding(ending) ?? 'A strategy cannot use `input()` or `exit()`.';
  const error = ending.kind === 'error' ? ending.error : null;
  throw new StrategyFault(`\`${name}\` did not finish. ${cause}`, round, error);
}

export const FILTER: StudentStep<StudentPosition> = {
  call: ({ round: { word, guessedLetters }, kept }) => ({
    code: 'matching_words(words, pattern, guessed)',
    values: {
      words: [...kept],
      pattern: patternOf(word, guessedLetters),
      guessed: [...guessedLetters],
    },
  }),
  read(position, result) {
    const [kept, quote] = returnedBy('matching_words', position.round, result);
    if (!Array.isArray(kept) || !kept.every((word) => typeof word === 'string')) {
      throw new StrategyFault(`${quote}, which is not a list of words.`, position.round);
    }
    const keptWords = new Set(kept);
    const word = position.family.find((member) => !keptWords.has(member));
    if (word === undefined) return { ...position, kept };
    throw new StrategyFault(`${quote}, which leaves out the secret.`, { ...position.round, word });
  },
};

export const PICK: StudentStep<string> = {
  call: ({ round, kept }) => ({
    code: 'best_letter(words, guessed)',
    values: { words: [...kept], guessed: [...round.guessedLetters] },
  }),
  read({ round }, result) {
    const [letter, quote] = returnedBy('best_letter', round, result);
    const move = guessLetter(round, typeof letter === 'string' ? letter : '');
    if (move.round !== round) return move.guess;
    const reason =
      move.outcome === 'already-guessed' ? 'was already guessed' : 'is not one letter from a to z';
    throw new StrategyFault(`${quote}, which ${reason}.`, round);
  },
};
