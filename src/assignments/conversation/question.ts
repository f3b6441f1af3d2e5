// Finds out what a question is for by trying answers to it.
import type { Run } from '../../checker/runner.ts';
import { printedText } from '../../python/transcript.ts';
import { offeredAnswers } from '../shared/asides.ts';
import { linesOf } from '../shared/masks.ts';
import type { Move } from './position.ts';

/** A name, a menu, a pause or "Play again?". The answer is null when nothing gets past it. */
export interface Aside {
  readonly answer: string | null;
}

export type Role<Kind extends string> = Kind | Aside;

/** An `input()` that has not been met before. */
export interface Question<Kind extends string> {
  /** In small letters. A bare prompt such as `>` comes with the line above it. */
  readonly prompt: string;
  /** What was printed since the last typed line. */
  readonly shown: string;
  readonly moves: readonly Move<Kind>[];
  readonly lines: readonly string[];
  /** The role of a known question with the same words, if there is one. */
  readonly lookalike: Role<Kind> | undefined;
  /** Whether this `input()`, reached by the same calls, has asked for this before in other words. */
  readonly hasAsked: (kind: Kind) => boolean;
  readonly isKnown: (kind: Kind) => boolean;
  readonly answer: (line: string) => Promise<Reaction<Kind>>;
}

export interface Reaction<Kind extends string> {
  readonly line: string;
  readonly text: string;
  readonly next: 'same-question' | 'other-question' | 'finished' | 'error';
  /** Tells the question that follows from any other. */
  readonly nextKey: string;
  /** What that question is, if one like it is known. */
  readonly nextRole: Role<Kind> | undefined;
}

/** Two, so that players who are asked for their names get different ones. */
export const NAMES = ['Robin', 'Sam'];
export const YESES = ['yes', 'y'];
export const NOES = ['no', 'n'];

export function promptAt({ events }: Run, index: number): string {
  const lines = linesOf(printedText(events.slice(Math.max(index - 3, 0), index + 1)));
  const [last = '', above = ''] = lines.filter((line) => line.trim() !== '').reverse();
  return /\p{L}{2}/u.test(last) ? last : `${above} ${last}`;
}

/** The text with every one of these answers taken out, wherever it is echoed. */
export function withoutEchoes(text: string, answers: readonly string[]): string {
  const echoes = new Set(answers.flatMap((answer) => answer.toLowerCase().split(' ')));
  return linesOf(text)
    .join('\n')
    .replaceAll(/\p{L}+/gu, (token) => (echoes.has(token) ? '?' : token));
}

/** Only a prompt for a guess goes on in the same way for two letters, and yet tells them apart. */
export async function takesLetters<Kind extends string>(
  question: Question<Kind>,
  likelyHits: readonly string[],
  miss: string,
): Promise<boolean> {
  if (/\bletter\b/.test(question.prompt) && !/\b(word|press)\b/.test(question.prompt)) return true;
  const missed = await question.answer(miss);
  for (const line of likelyHits) {
    const hit = await question.answer(line);
    const said = ({ text }: Reaction<string>): string => withoutEchoes(text, [line, miss]);
    if (hit.next === missed.next && said(hit) !== said(missed)) return true;
  }
  return false;
}

/** An answer that gets past the question: the first that is wanted, or else the next best. */
export async function asideFor<Kind extends string>(
  question: Question<Kind>,
  isWanted = ({ next }: Reaction<Kind>): boolean => next === 'other-question',
): Promise<Aside> {
  const { prompt, shown, moves, lines } = question;
  if (/^\W*press (enter|return)(?!.*\bor\b)/.test(prompt)) return { answer: '' };
  const name = NAMES.filter((each) => !lines.includes(each)).slice(0, 1);
  const wantsName =
    moves.length === 0 && /^(?!.*(press|ready|start)).*(name|who|player)/.test(prompt);
  const likely = /plot|chart|graph/.test(prompt)
    ? [/\by\b/.test(prompt) ? 'y' : 'yes']
    : wantsName
      ? name
      : [];
  const menu = /^\W*1\W/m.test(shown) && /^\W*2\W/m.test(shown) ? ['1', '2'] : [];
  const answers = [...menu, ...likely, '', ...YESES, ...NOES, '6', '1', ...name];
  const reactions: Reaction<Kind>[] = [];
  for (const line of new Set([...answers, ...offeredAnswers(shown)])) {
    const reaction = await question.answer(line);
    if (isWanted(reaction)) return { answer: line };
    reactions.push(reaction);
  }
  const best =
    reactions.find(({ next }) => next === 'other-question') ??
    reactions.find(({ next }) => next === 'finished') ??
    // When every way on ends in an error, the error is the program's own.
    reactions
      .filter(({ next }) => next === 'error')
      .sort((a, b) => b.text.length - a.text.length)[0];
  return { answer: best?.line ?? null };
}
