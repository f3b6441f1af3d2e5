import type { Mistake } from '../../checker/finding.ts';

/** A mistake whose cause, if it has one, is true of any program that makes it. */
export function mistake(id: string, title: string, cause?: string): Mistake {
  return { id, title, cause };
}

export const CAPITAL_DIFFERS = mistake(
  'capital-differs',
  'A capital is not treated as its small letter',
  'To Python, `E` and `e` are different letters. `lower()` returns the small one, as a new string.',
);
