export interface Range {
  readonly min: number;
  readonly max: number;
}

export type NumberAnswer =
  | { readonly outcome: 'accepted'; readonly value: number }
  | { readonly outcome: 'not-a-whole-number' | 'out-of-range' };

/** Reads a typed whole number. `5.0`, `five` and an empty line are not whole numbers. */
export function readNumber(typed: string, range: Range): NumberAnswer {
  if (!/^-?[0-9]+$/.test(typed.trim())) return { outcome: 'not-a-whole-number' };
  const value = Number(typed);
  if (value < range.min || value > range.max) return { outcome: 'out-of-range' };
  return { outcome: 'accepted', value };
}

/** Every whole number in the range, smallest first. */
export function numbersIn(range: Range): number[] {
  return Array.from({ length: range.max - range.min + 1 }, (_, index) => range.min + index);
}
