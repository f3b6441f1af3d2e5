// Text compressed into the part of a link after `#`, as KEY=VERSION.DATA.ID.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

export interface FragmentFormat {
  readonly key: string;
  readonly version: number;
  /** In characters. */
  readonly longest: number;
}

export type Refusal = 'cut-off' | 'damaged' | 'too-long' | 'newer';

/** `id` is the same for every link to this text. */
type Unpacked = { readonly text: string; readonly id: string } | Refusal;

/** Bounds what a short fragment can inflate to. */
const MOST_BYTES = 128 * 1024;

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

function inflate(data: string): Uint8Array | null {
  try {
    return inflateSync(fromBase64Url(data), { out: new Uint8Array(MOST_BYTES + 1) });
  } catch {
    return null;
  }
}

export function packFragment({ key, version }: FragmentFormat, text: string): string {
  const bytes = strToU8(text);
  return `${key}=${version}.${toBase64Url(deflateSync(bytes, { level: 9 }))}.${idOf(bytes)}`;
}

export function fitsInFragment(format: FragmentFormat, text: string): boolean {
  return strToU8(text).length <= MOST_BYTES && packFragment(format, text).length <= format.longest;
}

/** Takes the fragment with or without its `#`. Never throws. */
export function unpackFragment(
  { key, version, longest }: FragmentFormat,
  fragment: string,
): Unpacked {
  const text = fragment.replace(/^#/, '');
  const start = `${key}=${version}.`;
  if (Number(RegExp(`^${key}=(\\d+)\\.`).exec(text)?.[1]) > version) return 'newer';
  if (text.length > longest) return 'too-long';

  // The id comes last, so a link that lost its end can be told from one that was altered.
  // Anything after it is ignored, since a link often takes a sentence's full stop with it.
  const kept = text.replace(/(\.\.\.|%E2%80%A6)$/, '');
  if (!text.startsWith(start))
    return kept.startsWith(key) && start.startsWith(kept) ? 'cut-off' : 'damaged';
  const rest = kept.slice(start.length);
  const [, data, id] = /^([\w-]+)\.([0-9a-f]{8})/.exec(rest) ?? [];
  if (!data || !id) return /^([\w-]+(\.[0-9a-f]*)?)?$/.test(rest) ? 'cut-off' : 'damaged';

  const bytes = inflate(data);
  if (bytes && bytes.length > MOST_BYTES) return 'too-long';
  return bytes && idOf(bytes) === id ? { text: strFromU8(bytes), id } : 'damaged';
}
