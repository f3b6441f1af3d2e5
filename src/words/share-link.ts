import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { lengthOf, normalise } from '../engine/letters.ts';
import { isPlayable } from './entries.ts';

export interface SharedList {
  readonly theme: string;
  readonly words: readonly string[];
}

export type SharedLink =
  /** `id` is the same for every link to this list, and keeps its saved games apart. */
  | { readonly kind: 'list'; readonly list: SharedList; readonly id: string }
  | { readonly kind: 'refused'; readonly message: string };

export const LONGEST_THEME = 60;
const LONGEST_FRAGMENT = 32_000;

/** Bounds what a short fragment can inflate to. */
const MOST_LIST_BYTES = 128 * 1024;
const VERSION = 1;

// The id comes last, so a link that lost its end can be told from one that was altered.
// Anything after it is ignored, since a link often takes a sentence's full stop with it.
const WHOLE = /^words=1\.([\w-]+)\.([0-9a-f]{8})/;
const START_ONLY = /^words=(1(\.([\w-]+(\.[0-9a-f]*)?)?)?)?(\.\.\.|%E2%80%A6)?$/;

const CUT_OFF = 'The end of this link is missing. Copy the whole link, or ask for it again.';
const DAMAGED = 'This link is damaged, so its words cannot be read. Ask for the link again.';
const TOO_LONG = 'This link is too long to open. Ask for a link with fewer words.';
const NEWER =
  'This link was made by a newer version of the course. Reload the page, or ask for a new link.';

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
}

/** 32-bit FNV-1a. The browser's own hashes are asynchronous, and absent over plain HTTP. */
function idOf(bytes: Uint8Array): string {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A theme is one line of text. */
export function tidyTheme(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function bytesOf({ theme, words }: SharedList): Uint8Array {
  return strToU8([tidyTheme(theme), ...words].join('\n'));
}

function inflate(data: string): Uint8Array | null {
  try {
    return inflateSync(fromBase64Url(data), { out: new Uint8Array(MOST_LIST_BYTES + 1) });
  } catch {
    return null;
  }
}

function isValid({ theme, words }: SharedList): boolean {
  if (theme === '' || lengthOf(theme) > LONGEST_THEME || /\p{Cc}/u.test(theme)) return false;
  return words.length > 0 && words.every((word) => isPlayable(word) && word === normalise(word));
}

function refused(message: string): SharedLink {
  return { kind: 'refused', message };
}

/** What follows the `#` in a link that opens a game on these words. */
export function writeShareFragment(list: SharedList): string {
  const bytes = bytesOf(list);
  return `words=${VERSION}.${toBase64Url(deflateSync(bytes, { level: 9 }))}.${idOf(bytes)}`;
}

export function fitsInLink(list: SharedList): boolean {
  return (
    bytesOf(list).length <= MOST_LIST_BYTES && writeShareFragment(list).length <= LONGEST_FRAGMENT
  );
}

/** Takes the fragment with or without its `#`. Never throws. */
export function readShareFragment(fragment: string): SharedLink {
  const text = fragment.replace(/^#/, '');
  if (Number(/^words=(\d+)\./.exec(text)?.[1]) > VERSION) return refused(NEWER);
  if (text.length > LONGEST_FRAGMENT) return refused(TOO_LONG);

  const [, data, id] = WHOLE.exec(text) ?? [];
  if (!data || !id) return refused(START_ONLY.test(text) ? CUT_OFF : DAMAGED);

  const bytes = inflate(data);
  if (bytes && bytes.length > MOST_LIST_BYTES) return refused(TOO_LONG);
  if (!bytes || idOf(bytes) !== id) return refused(DAMAGED);

  const [theme = '', ...words] = strFromU8(bytes).split('\n');
  const list = { theme, words: [...new Set(words)] };
  return isValid(list) ? { kind: 'list', list, id } : refused(DAMAGED);
}
