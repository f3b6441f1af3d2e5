import type { Range } from '../engine/numbers.ts';

export function askForNumberIn(range: Range): string {
  return `Type a whole number from ${range.min} to ${range.max}.`;
}

export function noSuchLength(playableLengths: readonly number[]): string {
  return `The list has no word of that length. It has words of ${playableLengths.join(', ')} letters.`;
}

export function noLengthInRange(range: Range): string {
  return `Secret Word Reveal needs a word of ${range.min} to ${range.max} letters, and this list has none.`;
}
