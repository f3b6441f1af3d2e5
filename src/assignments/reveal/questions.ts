// What each question of a Secret Word Reveal program is for.
import { readNumber } from '../../engine/numbers.ts';
import type { RevealChoice } from '../../engine/reveal.ts';
import type { Settings } from '../../settings/settings.ts';
import { numbersShown } from '../shared/numbers.ts';
import {
  asideFor,
  takesLetters,
  YESES,
  type Question,
  type Role,
} from '../conversation/question.ts';
import { hitsFor, missesFor } from '../shared/letters.ts';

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
  { prompt, answer }: Question<Kind>,
  { choice, ranges }: Known,
): Promise<boolean> {
  if (WORDING.other.test(prompt))
    return WORDING[setting].test(prompt) && !/\b(press|y|yes)\b/.test(prompt);
  const { min, max } = setting === 'length' ? ranges.wordLength : ranges.misses;
  if (WORDING[setting].test(prompt) || numbersShown(prompt).join() === [min, max].join())
    return true;
  const number = setting === 'length' ? choice.wordLength : choice.missesAllowed;
  const [good, bad] = await Promise.all([answer(`${number}`), answer('five')]);
  return good.next !== 'same-question' && good.nextKey !== bad.nextKey;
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
  const { lookalike, moves, prompt, isKnown } = question;
  const due = settingDue(question, known);
  const saysLength = WORDING.length.test(prompt);
  // Both settings can be asked for in the same words.
  if (lookalike && (due !== 'misses' || isKnown('misses') || saysLength)) return lookalike;
  if (
    moves.length === 0 &&
    !saysLength &&
    WORDING.misses.test(prompt) &&
    /\d|how many/.test(prompt)
  )
    return 'misses';
  if (question.hasAsked('guess')) return 'guess';
  if (due && !/\b(a|one|next) letter\b/.test(prompt) && (await asksFor(due, question, known))) {
    // A new question after a good length is not the usual one, so the length was refused.
    const isRefusal = due === 'misses' && isKnown(due) && !WORDING.misses.test(prompt);
    return isRefusal && !question.hasAsked(due) ? 'length' : due;
  }
  if (await takesGuesses(question, known)) return 'guess';
  const last = moves.at(-1)?.kind;
  if (
    last &&
    last !== 'guess' &&
    isKnown(last === 'length' ? 'misses' : 'guess') &&
    (await asksFor(last, question, known))
  )
    return last;
  if (saysLength && !WORDING.other.test(prompt)) return 'length';
  if (last !== 'guess') return asideFor(question);
  const declined = await question.answer('n');
  return asideFor(
    question,
    ({ line, next, nextKey, nextRole }) =>
      nextRole === 'length' ||
      (YESES.includes(line) &&
        next === 'other-question' &&
        nextRole !== 'guess' &&
        nextKey !== declined.nextKey),
  );
}
