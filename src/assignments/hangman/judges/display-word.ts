import {
  callEvidence,
  definitionOf,
  hasPrinted,
  isUndefined,
  type Call,
} from '../../../checker/calls.ts';
import {
  causedBy,
  failed,
  PASS,
  unchecked,
  type Finding,
  type MistakeKind,
} from '../../../checker/finding.ts';
import { displayWord, placesOf } from '../../../engine/round.ts';
import { callOf } from '../../../python/repr.ts';
import {
  firstPlacesOnly,
  hasPlaces,
  linesOf,
  masksIn,
  showsMask,
  UNREADABLE_MASK,
  type Places,
} from '../../reading/masks.ts';
import type { Subject } from '../subject.ts';
import * as say from '../mistakes/functions.ts';

interface Case {
  readonly word: string;
  readonly letters: readonly string[];
}

const BLANKS_ONLY: Case = { word: 'banana', letters: [] };
const DOUBLED: Case = { word: 'banana', letters: ['a'] };
const CASES: readonly Case[] = [
  BLANKS_ONLY,
  { word: 'grape', letters: ['r'] },
  DOUBLED,
  { word: 'orange', letters: ['e', 'z', 'o'] },
  { word: 'apple', letters: ['p', 'l'] },
  { word: 'kiwi', letters: ['w', 'x', 'i', 'k'] },
];

const small = (text: string): string => text;
const capitals = (text: string): string => text.toUpperCase();
/** How a program may hold its word and its guesses. */
const SPELLINGS = [
  [small, small],
  [capitals, capitals],
  [small, capitals],
  [capitals, small],
] as const;

/** The places in this order, and not one blank more. */
function isMask(text: string, word: string, places: Places): boolean {
  const blankCount = places.filter((place) => place === null).length;
  return linesOf(text).some((line) =>
    masksIn(line, word).some(
      (mask) => hasPlaces(mask, places) && line.split(mask.blank).length - 1 === blankCount,
    ),
  );
}

function mistakeIn(call: Call, { word, letters }: Case): MistakeKind | null {
  const { error, value } = call;
  if (isUndefined(call)) return say.DISPLAY_MISSING;
  if (error) return causedBy(say.DISPLAY_RAISES, error);
  if (!value || value.type === 'NoneType') {
    return hasPrinted(call) ? say.DISPLAY_PRINTS : say.DISPLAY_RETURNS_NONE;
  }
  if (typeof value.json !== 'string') return say.DISPLAY_NOT_STRING;
  if (isMask(value.json, word, placesOf(word, letters))) return null;
  if (isMask(value.json, word, firstPlacesOnly(word, letters))) return say.FIRST_OCCURRENCE;
  return [...value.json.trim()].length === 1 ? say.DISPLAY_CUT_SHORT : say.DISPLAY_WRONG;
}

/** It wants a set, or a name that the game defines, and the game gives it that. */
function needsTheGame({ first }: Subject, { error, index }: Call): boolean {
  if (!error || error.place === null || index > 0) return false;
  const isOurDoing = error.type === 'NameError' || error.message.includes("'list'");
  return isOurDoing && first.opening.next === 'guess';
}

/** The letters land in the right places of a string that has no blanks the checker knows. */
function isUnreadable(calls: readonly Call[]): boolean {
  const [hidden = '', shown = ''] = [BLANKS_ONLY, DOUBLED].map((example) => {
    const json = calls[CASES.indexOf(example)]?.value?.json;
    return typeof json === 'string' ? json.toLowerCase() : '';
  });
  const { word, letters } = DOUBLED;
  const changed = [...shown].filter((character, index) => character !== [...hidden][index]);
  return (
    hidden.length === shown.length &&
    changed.join('') === displayWord(word, letters, '') &&
    !showsMask(shown, word, letters)
  );
}

function judgeCall(subject: Subject, call: Call | undefined, example: Case): Finding {
  const mistake = call && mistakeIn(call, example);
  if (!mistake) return PASS;
  if (needsTheGame(subject, call)) {
    return unchecked('`display_word` cannot be called on its own with a list of letters.');
  }
  const wanted = displayWord(example.word, example.letters, subject.settings.hangman.blank);
  const place = call.error?.place ?? definitionOf(call);
  return failed({ ...mistake, expected: say.RETURNS.mask }, callEvidence(call), { wanted }, place);
}

/** Judged under the spelling that suits the program, or else in small letters. */
export async function judgeDisplayWord(subject: Subject): Promise<Finding> {
  let inSmallLetters: Finding | undefined;
  for (const [spellWord, spellGuess] of SPELLINGS) {
    const calls = await subject.call(
      CASES.map(({ word, letters }) =>
        callOf('display_word', spellWord(word), letters.map(spellGuess)),
      ),
    );
    if (isUnreadable(calls)) return unchecked(UNREADABLE_MASK);
    const findings = CASES.map((example, index) => judgeCall(subject, calls[index], example));
    const finding = findings.find(({ verdict }) => verdict !== 'pass');
    if (!finding) return PASS;
    inSmallLetters ??= finding;
  }
  return inSmallLetters ?? PASS;
}
