import { failed, type Finding, type Mistake } from '../../checker/finding.ts';
import { alphabetOf } from '../../engine/letters.ts';
import { startRound } from '../../engine/round.ts';
import { evidenceAt, lastTyped, type Move, type Position } from '../conversation/position.ts';
import { withoutEchoes } from '../conversation/question.ts';
import type { Exchange } from '../shared/exchange.ts';
import { lettersOnly } from '../shared/letters.ts';
import type { Kind } from './questions.ts';

export type At = Position<Kind>;

/** How this program's offer to guess the word is answered. Null while it makes none. */
export type Answers = { readonly yes: string; readonly no: string } | null;

/** Common and rare by turns, so that they find some of a word and never all of it. */
export const LETTERS = [...'ezrxajwvf'];
export const WRONG_WORDS = ['zebra', 'window', 'guitar'] as const;

export const letter = (typed: string): Move<Kind> => ({ kind: 'letter', typed });
export const offer = (typed: string): Move<Kind> => ({ kind: 'offer', typed });

/** Guesses each letter, and declines each offer. */
export function declining(answers: Answers, letters: readonly string[]): Move<Kind>[] {
  return letters.flatMap((each) => [letter(each), ...(answers ? [offer(answers.no)] : [])]);
}

/** Guesses this many letters, and one of the words after each of the last few. */
export function turnMoves(answers: Answers, count: number, words: readonly string[]): Move<Kind>[] {
  return LETTERS.slice(0, count).flatMap((each, index) => {
    const typed = words[index - count + words.length];
    if (typed === undefined) return declining(answers, [each]);
    return [letter(each), offer(answers?.yes ?? 'yes'), { kind: 'word', typed }];
  });
}

/** A wrong word that a program can fault for nothing else, such as its length or a space. */
export function wrongWordLike(word: string): string {
  return word.replaceAll(/\p{L}/gu, 'z');
}

/** Whether two answers got the same reply, apart from being echoed. */
export function isSameReply(one: At, other: At): boolean {
  const echoes = [one, other].map(lastTyped);
  return withoutEchoes(one.text, echoes) === withoutEchoes(other.text, echoes);
}

/** The position in the form that replies are compared in. */
export function exchangeAt(at: At, secret: string): Exchange {
  const word = lettersOnly(secret);
  const guessedLetters = at.moves
    .filter(({ kind, typed }) => kind === 'letter' && /^\p{L}$/u.test(typed))
    .map(({ typed }) => typed.toLowerCase());
  const round = { ...startRound(word, 1, alphabetOf([word])), guessedLetters };
  return { ...at, typed: lastTyped(at), round, blanks: [] };
}

/** One word, from where its first letter is asked for. */
export interface Secret {
  readonly word: string;
  readonly start: At;
}

export function faultAt(
  { word, start }: Secret,
  at: At,
  mistake: Mistake,
  expected: string,
): Finding {
  const guesses = at.moves.slice(start.moves.length).map(({ typed }) => typed);
  return failed(mistake, expected, evidenceAt(at, { word, guesses }));
}
