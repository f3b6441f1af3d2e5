// What each question of a two-player program is for.
import { asideFor, NOES } from '../player/asides.ts';
import {
  goSameWay,
  hasAsked,
  isKnown,
  lookalikeOf,
  react,
  takesLetters,
  type Question,
  type Role,
} from '../player/question.ts';

export type Kind = 'letter' | 'offer' | 'word';

const LIKELY_HITS = [...'eaoi'];

/** The answers that may mean yes: the word itself, and the first choice in a prompt such as `(y/n)`. */
export function possibleYeses(prompt: string): string[] {
  const offered = /(\p{L}+)\W{0,3}(?:\/|\bor\b)\W{0,3}(\p{L}+)/u.exec(prompt.toLowerCase());
  return [...new Set(['yes', ...(offered?.slice(1, 2) ?? [])])];
}

async function isOffer(question: Question<Kind>): Promise<boolean> {
  const { prompt, known } = question;
  if (/\byes\b|\by ?\/ ?n\b/.test(prompt) && /\b(word|guess|solve)\b/.test(prompt)) return true;
  const declined = await react(question, 'no');
  if (declined.next === 'same-question') return false;
  for (const yes of possibleYeses(prompt)) {
    const accepted = await react(question, yes);
    if (!goSameWay(accepted, declined) && lookalikeOf(accepted.following, known) !== 'offer')
      return true;
  }
  return false;
}

/** `turnCount` is how many turns a whole match has. */
export async function roleOf(question: Question<Kind>, turnCount: number): Promise<Role<Kind>> {
  const { moves, known } = question;
  const lookalike = lookalikeOf(question, known);
  if (lookalike) return lookalike;
  const last = moves.at(-1);
  const isDeclined = NOES.includes(last?.typed ?? '');
  if ((isDeclined || last?.kind === 'word') && hasAsked(question, 'letter')) return 'letter';
  if (last?.kind === 'offer' && !isDeclined && !isKnown(question, 'word')) return 'word';
  if (last?.kind === 'letter' && (await isOffer(question))) return 'offer';
  if (await takesLetters(question, LIKELY_HITS, 'q')) return 'letter';
  if (last?.kind === 'offer' && (!isDeclined || !isKnown(question, 'word'))) return 'word';
  // A pause between rounds is met early. A question that is new this late comes after the match.
  const isLate = moves.filter(({ kind }) => kind === 'word').length > Math.min(turnCount + 3, 9);
  return asideFor(question, ({ next }) => next === (isLate ? 'finished' : 'other-question'));
}
