// Tells a prompt for a guess from any other question by trying answers, never by its wording.
import { normalise } from '../../engine/letters.ts';
import type { Run } from '../runner.ts';
import { textOf } from './game.ts';
import { blankLines, linesOf, showsMask } from './masks.ts';
import { hitsFor, missesFor, restartAfter } from './picks.ts';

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
}

const GUESS: Role = { kind: 'guess' };
const OPENING_ANSWERS = ['', 'y', 'yes', '5', '1', 'easy', 'Robin'];
const LATER_ANSWERS = ['', 'n', 'no', 'y', 'yes', '1', '2'];
const MOST_OFFERED_ANSWERS = 12;

async function react(question: Question, line: string): Promise<Reaction> {
  const run = await question.answer(line);
  const text = textOf(run.events.slice(question.eventIndex + 1));
  if (restartAfter(run, question.eventIndex) !== undefined) return { line, text, next: 'new-word' };
  if (run.ending.kind === 'error') return { line, text, next: 'error' };
  const last = run.events.findLast((event) => event.kind === 'input');
  if (run.ending.kind !== 'waiting') return { line, text, next: 'finished' };
  return { line, text, next: last?.site === question.site ? 'same-question' : 'other-question' };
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
  // A half-built game does nothing with a guess yet, but it has drawn its blanks and asks again.
  const isAskedAgain = [miss, ...hits].every(({ next }) => next === 'same-question');
  return guessed.length === 0 && isAskedAgain && blankLines(question.shown, word).length > 0;
}

/** A menu names its own answers, in its last lines. */
function offeredAnswers(shown: string): string[] {
  const tokens = shown.match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(tokens.reverse())].slice(0, MOST_OFFERED_ANSWERS);
}

async function answerLeadingTo(
  question: Question,
  lines: readonly string[],
  ...choices: Reaction['next'][][]
): Promise<Role | undefined> {
  const reactions = await Promise.all(lines.map((line) => react(question, line)));
  const [best] = choices.flatMap((wanted) => reactions.filter(({ next }) => wanted.includes(next)));
  return best && { kind: 'aside', answer: best.line };
}

export async function roleOf(question: Question): Promise<Role> {
  if (question.word !== '' && (await takesGuesses(question))) return GUESS;

  if (question.guesses.length === 0) {
    const getPast = (lines: readonly string[]): Promise<Role | undefined> =>
      answerLeadingTo(question, lines, ['new-word'], ['other-question']);
    return (
      (await getPast(OPENING_ANSWERS)) ?? (await getPast(offeredAnswers(question.shown))) ?? GUESS
    );
  }

  // A question after the very first guess is a "Carry on?", so the answer must not quit.
  const carryOn: Reaction['next'][] = question.guesses.length === 1 ? ['other-question'] : [];
  const anyWayOn: Reaction['next'][] = ['other-question', 'finished', 'new-word'];
  const role = await answerLeadingTo(question, LATER_ANSWERS, carryOn, anyWayOn);
  if (role) return role;
  const reactions = await Promise.all(LATER_ANSWERS.map((line) => react(question, line)));
  const isErrorCertain = reactions.every(({ next }) => next === 'error');
  return isErrorCertain ? { kind: 'aside', answer: '' } : { kind: 'dead-end' };
}
