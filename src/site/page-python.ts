import { createBrowserPython } from '../python/browser/browser-python.ts';
import type { Python } from '../python/protocol.ts';
import { href } from './links.ts';

let python: Python | undefined;

/** The one Python that everything on this page shares. It loads on its first `start` or `run`. */
export function pagePython(): Python {
  python ??= createBrowserPython(href('python/'));
  return python;
}
