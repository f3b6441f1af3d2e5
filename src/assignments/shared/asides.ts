// An aside is a question that is no move of the game: a name, a menu, a pause or "Play again?".

/** More than this in a row are going round in a circle. */
export const MOST_ASIDES_IN_A_ROW = 8;
const MOST_OFFERED_ANSWERS = 24;

/** A menu names its own answers, in its last lines. */
export function offeredAnswers(shown: string): string[] {
  const tokens = shown.match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(tokens.reverse())].slice(0, MOST_OFFERED_ANSWERS);
}
