import { lengthOf, normalise } from '../engine/letters.ts';
import { isPlayable } from './entries.ts';
import { fitsInFragment, packFragment, unpackFragment, type Refusal } from './packed-fragment.ts';

export interface SharedList {
  readonly theme: string;
  readonly words: readonly string[];
}

export type SharedLink =
  /** `id` is the same for every link to this list, and keeps its saved games apart. */
  | { readonly kind: 'list'; readonly list: SharedList; readonly id: string }
  | { readonly kind: 'refused'; readonly message: string };

export const LONGEST_THEME = 60;

const FORMAT = { key: 'words', version: 1, longest: 32_000 };

const REFUSALS: Record<Refusal, string> = {
  'cut-off': 'The end of this link is missing. Copy the whole link, or ask for it again.',
  damaged: 'This link is damaged, so its words cannot be read. Ask for the link again.',
  'too-long': 'This link is too long to open. Ask for a link with fewer words.',
  newer:
    'This link was made by a newer version of the course. Reload the page, or ask for a new link.',
};

/** A theme is one line of text. */
export function tidyTheme(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function textOf({ theme, words }: SharedList): string {
  return [tidyTheme(theme), ...words].join('\n');
}

function isValid({ theme, words }: SharedList): boolean {
  if (theme === '' || lengthOf(theme) > LONGEST_THEME || /\p{Cc}/u.test(theme)) return false;
  return words.length > 0 && words.every((word) => isPlayable(word) && word === normalise(word));
}

function refused(refusal: Refusal): SharedLink {
  return { kind: 'refused', message: REFUSALS[refusal] };
}

/** What follows the `#` in a link that opens a game on these words. */
export function writeShareFragment(list: SharedList): string {
  return packFragment(FORMAT, textOf(list));
}

export function fitsInLink(list: SharedList): boolean {
  return fitsInFragment(FORMAT, textOf(list));
}

/** Takes the fragment with or without its `#`. Never throws. */
export function readShareFragment(fragment: string): SharedLink {
  const unpacked = unpackFragment(FORMAT, fragment);
  if (typeof unpacked === 'string') return refused(unpacked);
  const [theme = '', ...words] = unpacked.text.split('\n');
  const list = { theme, words: [...new Set(words)] };
  return isValid(list) ? { kind: 'list', list, id: unpacked.id } : refused('damaged');
}
