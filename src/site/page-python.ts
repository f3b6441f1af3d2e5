import { createBrowserPython } from '../python/browser/browser-python.ts';
import type { Files, Python } from '../python/protocol.ts';
import { WORD_FILE } from '../settings/settings.ts';
import { href } from './links.ts';
import { fetchWordFile } from './word-list.ts';

let python: Python | undefined;

/** The one Python that everything on this page shares. It loads on its first `start` or `run`. */
export function pagePython(): Python {
  python ??= createBrowserPython(href('python/'));
  return python;
}

/** The files that every program finds in its folder. */
export async function courseFiles(): Promise<Files> {
  return { [WORD_FILE]: await fetchWordFile() };
}
