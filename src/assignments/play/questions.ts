// Tells a prompt for a guess from any other question by trying answers, never by its wording.
import type { Run } from '../../checker/runner.ts';
import { normalise } from '../../engine/letters.ts';
import { printedText } from '../../python/transcript.ts';
import type { Asked } from './game.ts';
import { hitsFor, missesFor } from '../shared/letters.ts';
import { linesOf, showsBlanks, showsMask } from '../shared/masks.ts';

export type Role =
  | { readonly kind: 'guess' }
  /** A name, a menu, a pause or "Play again?", with an answer that gets past it. */
  | { readonly kind: 'aside'; readonly answer: string }
  /** A question that no answer gets past, or that leads only to another game. */
  | { readonly kind: 'dead-end' };

/** An `input()` that has not been met before. */
export interface Question {
  readonly site: string;
  /** What has been shown since the game began, ending in the prompt. */
  readonly shown: string;
  /** The answers that the question itself offers, if it is a menu. */
  readonly choices: readonly string[];
  readonly eventIndex: number;
  readonly guesses: readonly string[];
  /** Runs the program up to this question and types these lines. */
  readonly answer: (...lines: string[]) => Promise<Run>;
  /** Whether a run that answered it has gone on to pick another word. */
  readonly hasNewWord: (run: Run) => boolean;
  /** Whether this `input()` is known to ask for a guess. */
  readonly isGuessPrompt: (asked: Asked) => boolean;
}

export interface Reaction {
  readonly line: string;
  readonly text: string;
  readonly next: 'same-question' | 'other-question' | 'guess' | 'new-word' | 'finished' | 'error';
  /** The last `input()` that the run reached. */
  readonly site: string | undefined;
}

export async function react(question: Question, line: string): Promise<Reaction> {
  const run = await question.answer(line);
  const text = printedText(run.events.slice(question.eventIndex + 1));
  const asked = run.events.findLast((event) => event.kind === 'input');
  const reaction = { line, text, site: asked?.site };
  if (run.ending.kind === 'error') return { ...reaction, next: 'error' };
  if (run.ending.kind !== 'waiting' || !asked) return { ...reaction, next: 'finished' };
  if (question.hasNewWord(run)) return { ...reaction, next: 'new-word' };
  if (asked.site === question.site) return { ...reaction, next: 'same-question' };
  return { ...reaction, next: question.isGuessPrompt(asked) ? 'guess' : 'other-question' };
}

function differ(one: Reaction, other: Reaction): boolean {
  const echo = new RegExp(`(?<![a-z])[${one.line}${other.line}](?![a-z])`, 'gu');
  const said = ({ text }: Reaction): string => linesOf(text).join('\n').replaceAll(echo, '?');
  return one.next !== other.next || said(one) !== said(other);
}

/**
 * Only a prompt for a guess treats the word's letters differently from the others.
 * For a word that may not be the secret, nothing less than its mask will do.
 */
export async function takesGuesses(
  question: Question,
  word: string,
  isLikely = true,
): Promise<boolean> {
  const guessed = question.guesses.map(normalise);
  const isNew = (letter: string): boolean => !guessed.includes(letter);
  const newHits = hitsFor(word).filter(isNew).slice(0, 2);
  const newMiss = missesFor(word).find(isNew);
  if (newHits.length === 0 || newMiss === undefined) return false;

  const [miss, ...hits] = await Promise.all([
    react(question, newMiss),
    ...newHits.map((hit) => react(question, hit)),
  ]);
  const isMasked = (text: string, hit: Reaction): boolean =>
    showsMask(text, word, [...guessed, hit.line]);
  if (hits.some((hit) => isMasked(hit.text, hit)) && !hits.some((hit) => isMasked(miss.text, hit)))
    return true;
  if (!isLikely) return false;
  if (hits.every((hit) => hit.next !== 'new-word' && differ(hit, miss))) return true;
  // A half-built game does nothing with a guess yet, or breaks on it, but it has drawn its blanks.
  const staysPut = [miss, ...hits].every(
    ({ next }) => next === 'same-question' || next === 'error',
  );
  return (
    guessed.length === 0 &&
    staysPut &&
    question.choices.length === 0 &&
    /letter|guess|^\W*$/i.test(question.shown.trimEnd().split('\n').at(-1) ?? '') &&
    showsBlanks(question.shown, word)
  );
}
