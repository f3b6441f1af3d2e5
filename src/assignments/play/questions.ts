// Tells a prompt for a guess from any other question by trying answers, never by its wording.
import type { Run } from '../../checker/runner.ts';
import { alphabetOf, normalise, validateGuess } from '../../engine/letters.ts';
import { printedText } from '../../python/transcript.ts';
import { hitsFor, missesFor } from './letters.ts';
import { blanksIn, linesOf, showsMask } from './masks.ts';
import { restartAfter } from './secret.ts';

export type Role =
  | { readonly kind: 'guess' }
  /** A name, a menu, a pause or "Play again?", with an answer that gets past it. */
  | { readonly kind: 'aside'; readonly answer: string }
  /** A question after the game that no answer gets past. */
  | { readonly kind: 'dead-end' };

/** An `input()` that has not been met before. */
export interface Question {
  readonly site: string;
  /** Everything shown so far, ending in the prompt. */
  readonly shown: string;
  readonly eventIndex: number;
  /** Empty while no word has been picked. */
  readonly word: string;
  readonly guesses: readonly string[];
  /** Runs the program up to this question and answers it. */
  readonly answer: (line: string) => Promise<Run>;
}

interface Reaction {
  readonly line: string;
  readonly text: string;
  readonly next: 'same-question' | 'other-question' | 'new-word' | 'finished' | 'error';
  /** The last `input()` that the run reached. */
  readonly site: string | undefined;
}

const OPENING_ANSWERS = ['', 'y', 'yes', '5', '1', '2', 'easy', 'Robin'];
const LATER_ANSWERS = ['', 'n', 'no', 'y', 'yes', '1', '2'];
const MOST_OFFERED_ANSWERS = 12;

async function react(question: Question, line: string): Promise<Reaction> {
  const run = await question.answer(line);
  const text = printedText(run.events.slice(question.eventIndex + 1));
  const site = run.events.findLast((event) => event.kind === 'input')?.site;
  const reaction = { line, text, site };
  if (run.ending.kind === 'error') return { ...reaction, next: 'error' };
  if (restartAfter(run, question.eventIndex) !== undefined)
    return { ...reaction, next: 'new-word' };
  if (run.ending.kind !== 'waiting') return { ...reaction, next: 'finished' };
  return { ...reaction, next: site === question.site ? 'same-question' : 'other-question' };
}

function reactToEach(question: Question, lines: readonly string[]): Promise<Reaction[]> {
  return Promise.all(lines.map((line) => react(question, line)));
}

function differ(one: Reaction, other: Reaction): boolean {
  const echo = new RegExp(`(?<![a-z])[${one.line}${other.line}](?![a-z])`, 'gu');
  const said = ({ text }: Reaction): string => linesOf(text).join('\n').replaceAll(echo, '?');
  return one.next !== other.next || said(one) !== said(other);
}

/** Only a prompt for a guess treats the word's letters differently from the others. */
async function takesGuesses(question: Question): Promise<boolean> {
  const { word } = question;
  const guessed = question.guesses.map(normalise);
  const isNew = (letter: string): boolean => !guessed.includes(letter);
  const newHits = hitsFor(word).filter(isNew).slice(0, 2);
  const newMiss = missesFor(word).find(isNew);
  if (newHits.length === 0 || newMiss === undefined) return false;

  const [miss, ...hits] = await Promise.all([
    react(question, newMiss),
    ...newHits.map((hit) => react(question, hit)),
  ]);
  if (hits.some((hit) => showsMask(hit.text, word, [...guessed, hit.line]))) {
    if (!hits.some((hit) => showsMask(miss.text, word, [...guessed, hit.line]))) return true;
  }
  if (hits.every((hit) => hit.next !== 'new-word' && differ(hit, miss))) return true;
  // A half-built game does nothing with a guess yet, or breaks on it, but it has drawn its blanks.
  const staysPut = [miss, ...hits].every(
    ({ next }) => next === 'same-question' || next === 'error',
  );
  return (
    guessed.length === 0 &&
    staysPut &&
    blanksIn(question.shown, word).some(({ isWhole }) => isWhole)
  );
}

/** A menu names its own answers, in its last lines. */
export function offeredAnswers(shown: string): string[] {
  const tokens = shown.match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(tokens.reverse())].slice(0, MOST_OFFERED_ANSWERS);
}

function leadingTo(reactions: readonly Reaction[], ...wanted: Reaction['next'][]): Reaction[] {
  return reactions.filter(({ next }) => wanted.includes(next));
}

/** When every answer ends in an error, the error is the program's. Follow the one that gets furthest. */
function certainError(reactions: readonly Reaction[]): Reaction | undefined {
  if (leadingTo(reactions, 'error').length < reactions.length) return undefined;
  return reactions.toSorted((a, b) => b.text.length - a.text.length)[0];
}

async function openingAnswer(question: Question): Promise<Reaction | undefined> {
  const reactions: Reaction[] = [];
  for (const lines of [OPENING_ANSWERS, offeredAnswers(question.shown)]) {
    reactions.push(...(await reactToEach(question, lines)));
    const onward = leadingTo(reactions, 'other-question');
    // Where an empty line leads, a menu may only be complaining.
    const chosen = onward.filter(({ site }) => site !== reactions[0]?.site);
    const [best] = [...leadingTo(reactions, 'new-word'), ...chosen, ...onward];
    if (best) return best;
  }
  return certainError(reactions);
}

async function laterAnswer(question: Question): Promise<Reaction | undefined> {
  const reactions = await reactToEach(question, LATER_ANSWERS);
  // A question after the very first guess is a "Carry on?", so the answer must not quit.
  const carryOn = question.guesses.length === 1 ? leadingTo(reactions, 'other-question') : [];
  const [best] = [...carryOn, ...leadingTo(reactions, 'other-question', 'finished', 'new-word')];
  return best ?? certainError(reactions);
}

/** A guess that should be refused ends no game, so what follows it is asking again. */
function followsRefusal({ word, guesses }: Question): boolean {
  const earlier = guesses.map(normalise);
  return validateGuess(earlier.pop() ?? '', earlier, alphabetOf([word])) !== null;
}

export async function roleOf(question: Question): Promise<Role> {
  if (question.word !== '' && (await takesGuesses(question))) return { kind: 'guess' };
  const isOpening = question.guesses.length === 0;
  const reaction = await (isOpening ? openingAnswer(question) : laterAnswer(question));
  if (reaction) return { kind: 'aside', answer: reaction.line };
  return { kind: isOpening || followsRefusal(question) ? 'guess' : 'dead-end' };
}
