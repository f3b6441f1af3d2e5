import { callEvidence, definitionOf, isUndefined, type Call } from '../../../checker/calls.ts';
import {
  causedBy,
  failed,
  PASS,
  unchecked,
  type Finding,
  type Mistake,
} from '../../../checker/finding.ts';
import { distinctLetters, isLetter } from '../../../engine/letters.ts';
import type { Json, PythonValue } from '../../../python/protocol.ts';
import { repr } from '../../../python/repr.ts';
import { evidenceOf } from '../../play/game.ts';
import { lettersOnly } from '../../shared/letters.ts';
import { wordIn } from '../../play/secret.ts';
import { secretsOf } from '../../play/seeded-game.ts';
import { gameIgnoringPick } from '../choose-game.ts';
import type { Subject } from '../subject.ts';
import { FIRST_PICKS, pickedWords, picksInBulk, samplePicks } from './picks.ts';
import * as mistakes from '../mistakes/functions.ts';

/** The items of any container: a list, a set, a string or a dict's keys. */
function itemsOf(container: Json | undefined): Json[] | null {
  if (typeof container === 'string' || Array.isArray(container)) return [...container];
  return typeof container === 'object' && container !== null ? Object.keys(container) : null;
}

function mistakeIn({ type, json }: Omit<PythonValue, 'repr'>): Mistake | null {
  if (type === 'NoneType') return mistakes.CHOOSE_RETURNS_NONE;
  if (typeof json === 'string') return mistakes.CHOOSE_WORD_ALONE;
  const [word, container] = Array.isArray(json) && json.length === 2 ? json : [];
  const items = itemsOf(container);
  if (typeof word !== 'string' || !items) return mistakes.CHOOSE_MISSHAPEN;

  const given = items.map((item) => (typeof item === 'string' ? item : ''));
  const wanted = new Set(lettersOnly(word));
  const found = new Set(given.map(lettersOnly).filter((letter) => letter !== ''));
  const isSame = found.size === wanted.size && [...wanted].every((letter) => found.has(letter));
  if (!isSame || wanted.size === 0) return mistakes.CHOOSE_WRONG_LETTERS;
  const letters = given.filter(isLetter);
  return new Set(letters).size < letters.length ? mistakes.CHOOSE_DUPLICATES : null;
}

function expectedFor(value: PythonValue | null): string {
  const word = wordIn(value?.json ?? null) ?? 'apple';
  const example = `(${repr(word)}, ${repr(distinctLetters(word))})`;
  return `\`choose_word()\` should return a word and each of its letters once, such as \`${example}\`.`;
}

function judgeCall(call: Call): Finding | null {
  const { error, value } = call;
  const evidence = callEvidence(call, call.index);
  if (error) {
    const mistake =
      error.type === 'IndexError'
        ? mistakes.CHOOSE_PAST_END
        : causedBy(mistakes.CHOOSE_RAISES, error);
    return failed(mistake, 'Every call of `choose_word()` should return a word.', evidence);
  }
  if (!value) return unchecked('`choose_word` asks a question or exits before it returns.');
  const mistake = mistakeIn(value);
  return mistake && failed(mistake, expectedFor(value), evidence, definitionOf(call));
}

/** It may work in the game, because it relies on something that the game sets up. */
async function worksOnlyInGame({ starts }: Subject): Promise<Finding | null> {
  const games = await starts();
  const picked = games.flatMap(({ pick }) => pick?.value ?? []);
  if (picked.length < games.length) return null;
  const isRight = picked.every((value) => !mistakeIn(value)) && secretsOf(games).length > 1;
  return isRight ? PASS : unchecked('`choose_word` cannot be called on its own.');
}

export async function judgeChooseWord(subject: Subject): Promise<Finding> {
  const few = await samplePicks(subject, FIRST_PICKS);
  const [first, second] = few;
  if (!first || !second) throw new Error('`choose_word` was not sampled.');
  const place = definitionOf(first);
  if (isUndefined(first)) {
    return failed(mistakes.CHOOSE_MISSING, expectedFor(null), callEvidence(first), place);
  }
  const inGame = few.every(({ value }) => !value) && (await worksOnlyInGame(subject));
  if (inGame) return inGame;
  // Calls are made one by one only where one of them has to be shown.
  const isRight = (json: Json): boolean => !mistakeIn({ type: 'tuple', json });
  const isSettled = few.some(judgeCall) || (await picksInBulk(subject))?.every(isRight);
  const sample = isSettled ? few : await samplePicks(subject);
  for (const call of sample) {
    const finding = judgeCall(call);
    if (finding) return finding;
  }
  if ((await pickedWords(subject)).length > 1) return PASS;
  const expected = 'The word should vary, but every call gave this one.';
  return failed(mistakes.CHOOSE_SAME_WORD, expected, callEvidence(second, 1), place);
}

export async function judgePickUsed({ autoplayer, starts }: Subject): Promise<Finding> {
  const game = await gameIgnoringPick(autoplayer, await starts());
  if (!game) return PASS;
  const expected = `\`choose_word\` returned \`${game.secret}\`, but the game goes the same way whatever it returns.`;
  return failed(mistakes.PICK_IGNORED, expected, evidenceOf(game));
}
