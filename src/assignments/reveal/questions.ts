// What each question of a Secret Word Reveal program is for.
import { readNumber } from '../../engine/numbers.ts';
import type { RevealChoice } from '../../engine/reveal.ts';
import type { Settings } from '../../settings/settings.ts';
import { asideFor, YESES } from '../player/asides.ts';
import { hitsFor, missesFor } from '../player/letters.ts';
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
import { numbersShown } from '../reading/numbers.ts';

export type Setting = 'length' | 'misses';
export type Kind = Setting | 'guess';

/** These save some trial answers, and recognise a question that takes any answer at all. */
const WORDING = {
  length: /length|how long|how many letters|number of letters/,
  misses: /\bmiss|wrong|incorrect|mistakes|lives|attempts|tries/,
  other: /\b(press|name|games|rounds|players|y|yes)\b/,
};

export interface Known {
  readonly ranges: Settings['reveal'];
  readonly choice: RevealChoice;
  /** By length. */
  readonly words: ReadonlyMap<number, string>;
}

async function asksFor(
  setting: Setting,
  question: Question<Kind>,
  { choice, ranges }: Known,
): Promise<boolean> {
  const { prompt } = question;
  if (WORDING.other.test(prompt))
    return WORDING[setting].test(prompt) && !/\b(press|y|yes)\b/.test(prompt);
  const { min, max } = setting === 'length' ? ranges.wordLength : ranges.misses;
  if (WORDING[setting].test(prompt) || numbersShown(prompt).join() === [min, max].join())
    return true;
  const number = setting === 'length' ? choice.wordLength : choice.missesAllowed;
  const [good, bad] = await Promise.all([react(question, `${number}`), react(question, 'five')]);
  return good.next !== 'same-question' && !goSameWay(good, bad);
}

/** The setting that should be asked for next, if any. */
function settingDue({ moves }: Question<Kind>, { ranges, words }: Known): Setting | undefined {
  const last = moves.at(-1);
  if (!last) return 'length';
  if (last.kind === 'guess') return undefined;
  const answer = readNumber(last.typed, last.kind === 'length' ? ranges.wordLength : ranges.misses);
  if (answer.outcome !== 'accepted') return last.kind;
  if (last.kind === 'misses') return undefined;
  return words.has(answer.value) ? 'misses' : 'length';
}

function takesGuesses(question: Question<Kind>, { words }: Known): Promise<boolean> {
  const game = question.moves.slice(question.moves.findLastIndex(({ kind }) => kind === 'length'));
  const word = words.get(Number(game[0]?.typed)) ?? 'eao';
  const isNew = (letter: string): boolean => !game.some(({ typed }) => typed === letter);
  const hits = [...hitsFor(word).filter(isNew).slice(0, 2), 'e'];
  return takesLetters(question, hits, missesFor(word).find(isNew) ?? 'z');
}

export async function roleOf(question: Question<Kind>, known: Known): Promise<Role<Kind>> {
  const { moves, prompt } = question;
  const lookalike = lookalikeOf(question, question.known);
  const due = settingDue(question, known);
  const saysLength = WORDING.length.test(prompt);
  // Both settings can be asked for in the same words.
  if (lookalike && (due !== 'misses' || isKnown(question, 'misses') || saysLength))
    return lookalike;
  if (
    moves.length === 0 &&
    !saysLength &&
    WORDING.misses.test(prompt) &&
    /\d|how many/.test(prompt)
  )
    return 'misses';
  if (hasAsked(question, 'guess')) return 'guess';
  if (due && !/\b(a|one|next) letter\b/.test(prompt) && (await asksFor(due, question, known))) {
    // A new question after a good length is not the usual one, so the length was refused.
    const isRefusal = due === 'misses' && isKnown(question, due) && !WORDING.misses.test(prompt);
    return isRefusal && !hasAsked(question, due) ? 'length' : due;
  }
  if (await takesGuesses(question, known)) return 'guess';
  const last = moves.at(-1)?.kind;
  if (
    last &&
    last !== 'guess' &&
    isKnown(question, last === 'length' ? 'misses' : 'guess') &&
    (await asksFor(last, question, known))
  )
    return last;
  if (saysLength && !WORDING.other.test(prompt)) return 'length';
  if (last !== 'guess') return asideFor(question);
  const declined = await react(question, 'n');
  return asideFor(question, (reaction) => {
    const nextRole = lookalikeOf(reaction.following, question.known);
    const goesOn =
      reaction.next === 'other-question' && nextRole !== 'guess' && !goSameWay(reaction, declined);
    return nextRole === 'length' || (YESES.includes(reaction.typed) && goesOn);
  });
}
