// Finds out what a question is for by trying answers to it.
import type { Run } from '../../checker/runner.ts';
import type { Place } from '../../python/protocol.ts';
import { printedText, startOfLastTurn } from '../../python/transcript.ts';
import { linesOf } from '../reading/masks.ts';
import { isSameReply } from '../reading/messages.ts';
import type { Path, Secret } from './position.ts';

/** A name, a menu, a pause or "Play again?". The answer is null when play ends at it. */
export interface Aside {
  readonly answer: string | null;
}

export type Role<Kind extends string> = Kind | Aside;

/** One `input()` of a run. */
export interface Asked {
  readonly run: Run;
  readonly index: number;
  /** The `input()` itself, and then each call that led to it, with spaces between. */
  readonly site: string;
  readonly place: Place | null;
  /** In small letters. A bare prompt such as `>` comes with the line above it. */
  readonly prompt: string;
  /** What was printed since the last typed line. */
  readonly shown: string;
}

export type Known<Kind extends string> = Asked & { readonly role: Role<Kind> };

/** An `input()` that has not been met before. */
export interface Question<Kind extends string> extends Asked, Path<Kind> {
  /** The questions whose roles have been found. */
  readonly known: readonly Known<Kind>[];
  /** The same game with other lines. */
  readonly runWith: (lines: readonly string[], secret?: Secret) => Promise<Run>;
}

/** What the program did with a trial answer. */
export interface Reaction {
  readonly typed: string;
  readonly text: string;
  readonly next: 'same-question' | 'other-question' | 'finished' | 'error';
  readonly run: Run;
  /** The question that it waits at, if it does. */
  readonly following?: Asked;
}

export function promptAt({ events }: Run, index: number): string {
  const lines = linesOf(printedText(events.slice(Math.max(index - 3, 0), index + 1)));
  const [last = '', above = ''] = lines.filter((line) => line.trim() !== '').reverse();
  return /\p{L}{2}/u.test(last) ? last : `${above} ${last}`;
}

export function askedAt(run: Run, index: number): Asked {
  const { events } = run;
  const event = events[index];
  return {
    run,
    index,
    site: event?.kind === 'input' ? event.site : '',
    place: event?.place ?? null,
    prompt: promptAt(run, index),
    shown: printedText(events.slice(startOfLastTurn(events.slice(0, index)), index + 1)),
  };
}

/** Whether one `input()` asks both, whichever calls led to it. */
export function isSameInput(one: Asked, other: Asked): boolean {
  return one.site.split(' ')[0] === other.site.split(' ')[0];
}

/** The role of a known question with the same words, if there is one. */
export function lookalikeOf<Kind extends string>(
  asked: Asked | undefined,
  known: readonly Known<Kind>[],
): Role<Kind> | undefined {
  if (!asked) return undefined;
  const wordsOf = ({ prompt }: Asked): string => prompt.match(/\p{L}{2,}/gu)?.join(' ') ?? '';
  const calls = asked.site.split(' ');
  const likeness = ({ site, prompt }: Asked): number =>
    site.split(' ').filter((call) => calls.includes(call)).length * 2 +
    Number(prompt === asked.prompt);
  return known
    .filter((other) => wordsOf(other) === wordsOf(asked))
    .sort((a, b) => likeness(b) - likeness(a))[0]?.role;
}

export function isKnown<Kind extends string>({ known }: Question<Kind>, kind: Kind): boolean {
  return known.some(({ role }) => role === kind);
}

/** Whether this `input()`, reached by the same calls, has asked for this before in other words. */
export function hasAsked<Kind extends string>(question: Question<Kind>, kind: Kind): boolean {
  const calls = question.site.split(' ');
  return question.known.some(
    ({ role, site }) => role === kind && site.split(' ').every((call) => calls.includes(call)),
  );
}

/** Types the line, and then any others. */
export async function react(
  question: Question<string>,
  line: string,
  ...later: string[]
): Promise<Reaction> {
  const { lines, index, secret, runWith } = question;
  const guessed = secret && { ...secret, guesses: [...secret.guesses, line, ...later] };
  const run = await runWith([...lines, line, ...later], guessed);
  const reaction = { typed: line, run, text: printedText(run.events.slice(index + 1)) };
  if (run.ending.kind === 'error') return { ...reaction, next: 'error' };
  if (run.ending.kind !== 'waiting') return { ...reaction, next: 'finished' };
  const following = askedAt(run, run.events.length - 1);
  const isSame = following.prompt === question.prompt && isSameInput(following, question);
  return { ...reaction, following, next: isSame ? 'same-question' : 'other-question' };
}

export function goSameWay(one: Reaction, other: Reaction): boolean {
  const wayOf = ({ following, next }: Reaction): string =>
    following ? `${following.site} ${following.prompt}` : next;
  return wayOf(one) === wayOf(other);
}

/** Only a prompt for a guess goes on in the same way for two letters, and yet tells them apart. */
export async function takesLetters(
  question: Question<string>,
  likelyHits: readonly string[],
  miss: string,
): Promise<boolean> {
  if (/\bletter\b/.test(question.prompt) && !/\b(word|press)\b/.test(question.prompt)) return true;
  const missed = await react(question, miss);
  for (const line of likelyHits) {
    const hit = await react(question, line);
    if (hit.next === missed.next && !isSameReply(hit, missed)) return true;
  }
  return false;
}
