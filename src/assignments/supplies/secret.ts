// Learns a turn's word: Python tells which words the program holds, and play tells which one it is.
import { alphabetOf, normalise } from '../../engine/letters.ts';
import { codeOf } from '../../python/program.ts';
import type { Run } from '../../checker/runner.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { lastTyped } from '../conversation/position.ts';
import { UNSEEN_WORD } from '../shared/exchange.ts';
import { messagesOf } from '../shared/replies.ts';
import { declining, exchangeAt, type Answers, type At } from './moves.ts';
import type { Kind } from './questions.ts';

const MOST_CANDIDATES = 40;

/** The words that the secret may be, the likeliest first. `run` waits for a letter. */
export function candidatesIn(run: Run, { supplies }: Settings): string[] {
  const code = codeOf(run.program).toLowerCase();
  const typed = new Set(run.script.lines.map(normalise));
  const words = [...run.heldWords.map(normalise), ...supplies.bank.filter((w) => code.includes(w))]
    .filter((word) => /^\p{L}{2,}([ -]\p{L}+)?$/u.test(word))
    .filter((word) => word !== normalise(supplies.theme) && !/^player\b/.test(word));
  // The last turn's word is often still held, and comes again only by mistake.
  return [...new Set(words)]
    .sort((a, b) => Number(typed.has(a)) - Number(typed.has(b)))
    .slice(0, MOST_CANDIDATES);
}

/** For a program that takes no word yet: the first candidate with every letter that stands out. */
export async function wordByLetters(
  { play }: Conversation<Kind>,
  start: At,
  answers: Answers,
  candidates: readonly string[],
): Promise<string | undefined> {
  const played = await play(start, declining(answers, alphabetOf([]).toReversed()));
  const replies = played
    .filter(({ moves, error }) => moves.at(-1)?.kind === 'letter' && !error)
    .map((at) => ({ letter: lastTyped(at), said: messagesOf(exchangeAt(at, UNSEEN_WORD)).join() }));
  const timesSaid = (said: string): number => replies.filter((one) => one.said === said).length;
  const usual = replies.toSorted((a, b) => timesSaid(b.said) - timesSaid(a.said))[0]?.said;
  // The first reply and the last can differ for reasons of their own.
  const hits = replies.slice(1, -1).filter(({ said }) => said !== usual);
  return candidates.find((word) => hits.every(({ letter }) => word.includes(letter)));
}
