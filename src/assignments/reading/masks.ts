// Finds a word's mask in a program's output, whatever its blank and its separators.
import stripAnsi from 'strip-ansi';
import { isLetter, lengthOf } from '../../engine/letters.ts';
import { placesOf } from '../../engine/round.ts';
import { remembered } from '../../checker/remembered.ts';

const WIDEST_SEPARATOR = 12;
const USUAL_BLANKS = ['_', '-', '*', '.'];
const LETTER_BLANKS = ['x', 'o'];
const LONGEST_LINE = 400;
const MOST_REMEMBERED = 5000;
const CELL_A_LINE = /^ *[\p{L}_*.?-] *(?:\n *[\p{L}_*.?-] *)+$/gmu;

export const UNREADABLE_MASK = 'The checker cannot make out the blanks in this layout.';

/** For each place in a word, its letter or null for a blank. */
export type Places = readonly (string | null)[];

interface Mask {
  readonly places: Places;
  readonly blank: string;
  readonly start: number;
  readonly end: number;
  /** True when the blanks are evenly spaced and no more of them run on at either end. */
  readonly isWhole: boolean;
}

interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

function readLines(text: string): readonly string[] {
  return stripAnsi(text)
    .replaceAll('\ufe0f', '')
    .replaceAll(/(?<=[[(]) (?=[\])])/g, '_')
    .toLowerCase()
    .replaceAll(/[\r\n]+/g, '\n')
    .replaceAll(CELL_A_LINE, (cells) => cells.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE));
}

/** The lines as a reader sees them: no colour codes, in small letters, a column of cells as a row. */
export const linesOf = remembered(readLines, MOST_REMEMBERED);

/** Any symbol on the line may be the blank, alone or in a run such as `__`. So may an x or an o. */
function possibleBlanks(line: string, word: string): string[] {
  const symbols = new Set(line.match(/[\p{P}\p{S}]/gu));
  const runs = [...symbols].flatMap((symbol) => [1, 2, 3].map((count) => symbol.repeat(count)));
  const letters = LETTER_BLANKS.filter((letter) => word.length > 2 && !word.includes(letter));
  return [...new Set(['_', ...[...runs, ...letters].filter((run) => line.includes(run))])];
}

function tokensOf(line: string, blank: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  while (start < line.length) {
    const isBlank = line.startsWith(blank, start);
    const text = isBlank ? blank : String.fromCodePoint(line.codePointAt(start) ?? 0);
    if (isBlank || isLetter(text)) tokens.push({ text, start, end: start + text.length });
    start += text.length;
  }
  return tokens;
}

function masksWith(line: string, word: string, blank: string): Mask[] {
  const letters = [...word];
  const tokens = tokensOf(line, blank);
  const gapAfter = (index: number): string | null => {
    const [left, right] = [tokens[index], tokens[index + 1]];
    // The places may be numbered.
    return left && right ? line.slice(left.end, right.start).replaceAll(/\d/g, '') : null;
  };
  const masks: Mask[] = [];
  for (const [first, { start }] of tokens.entries()) {
    const last = first + letters.length - 1;
    const end = tokens[last]?.end;
    if (end === undefined) break;
    const texts = tokens.slice(first, last + 1).map(({ text }) => text);
    if (texts.some((text, place) => text !== blank && text !== letters[place])) continue;
    const gaps = letters.slice(1).map((_, place) => gapAfter(first + place) ?? '');
    if (gaps.some((gap) => gap.length > WIDEST_SEPARATOR)) continue;
    const edges = [line.slice(Math.max(start - 1, 0), start + 1), line.slice(end - 1, end + 1)];
    if (edges.some((edge) => /^[a-z]{2}$/.test(edge))) continue;
    const runsOn =
      (tokens[first - 1]?.text === blank && gapAfter(first - 1) === gaps[0]) ||
      (tokens[last + 1]?.text === blank && gapAfter(last) === gaps[0]);
    const places = texts.map((text) => (text === blank ? null : text));
    masks.push({ places, blank, start, end, isWhole: !runsOn && new Set(gaps).size <= 1 });
  }
  return masks;
}

/** Every way to read part of one of `linesOf`'s lines as a mask of the word. */
export const masksIn = remembered(
  (line: string, word: string): readonly Mask[] =>
    possibleBlanks(line, word).flatMap((blank) => masksWith(line, word, blank)),
  MOST_REMEMBERED,
);

export function hasPlaces(mask: Mask, places: Places): boolean {
  return mask.places.every((place, index) => place === places[index]);
}

export function showsPlaces(text: string, word: string, places: Places): boolean {
  return linesOf(text).some((line) => masksIn(line, word).some((mask) => hasPlaces(mask, places)));
}

/** Whether the text holds the mask that the engine draws for these guesses. */
export function showsMask(text: string, word: string, guessedLetters: readonly string[]): boolean {
  return showsPlaces(text, word, placesOf(word, guessedLetters));
}

export function showsWord(text: string, word: string): boolean {
  return showsMask(text, word, [...word]);
}

/** Every run of as many blanks as the word has letters. */
export function blanksIn(text: string, word: string): (Mask & { readonly line: string })[] {
  // Blanks look the same for every word of one length.
  const stand = (word.match(/[xo]/g) ?? []).slice(0, 2).join('').padEnd(lengthOf(word), 'a');
  return linesOf(text)
    .filter((line) => /[\p{P}\p{S}]|([xo]) *\1/u.test(line))
    .flatMap((line) =>
      masksIn(line, stand)
        .filter(({ places }) => !places.some(Boolean))
        .map((mask) => ({ ...mask, line })),
    );
}

/** Whether the text has one blank for each letter of the word, and no more. */
export function showsBlanks(text: string, word: string): boolean {
  return blanksIn(text, word).some(({ isWhole }) => isWhole);
}

/** Every run that shows some of the word's letters in their places, and blanks for the rest. */
export function partMasksIn(text: string, word: string): Mask[] {
  return linesOf(text)
    .flatMap((line) => masksIn(line, word))
    .filter(({ places }) => places.includes(null) && places.some(Boolean));
}

/** What the program may be using as its blank, going by its opening. */
export function blankSymbols(opening: string, word: string): string[] {
  const symbols = blanksIn(opening, word).map(({ blank }) => blank);
  return symbols.length > 0 ? symbols : USUAL_BLANKS;
}

/** The places as they look when only the first of a doubled letter is shown. */
export function firstPlacesOnly(word: string, letters: readonly string[]): Places {
  return placesOf(word, letters).map((place, index, places) =>
    places.indexOf(place) === index ? place : null,
  );
}

/** The line less its widest mask, with the brackets and separators that belong to it. */
export function withoutMask(line: string, word: string, blanks: readonly string[]): string {
  const [mask] = masksIn(line, word)
    // A row of some other symbol is a message.
    .filter((each) => each.places.some(Boolean) || blanks.includes(each.blank))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  if (!mask) return line;
  const inside = line.slice(mask.start, mask.end);
  const belongs = (character = 'a'): boolean => !isLetter(character) && inside.includes(character);
  let { start, end } = mask;
  while (belongs(line[start - 1])) start -= 1;
  while (belongs(line[end])) end += 1;
  return line.slice(0, start) + withoutMask(line.slice(end), word, blanks);
}
