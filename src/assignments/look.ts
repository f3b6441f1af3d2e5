import type { Assignment } from '../checker/assignment.ts';

const ABOUT_WORDS = /hangman|letter|['"] ?[_*-] ?['"]|\.isalpha\b/i;

/** A word game's look: 0 for code about something else, or else 1 and 1 more for each sign in it. */
export function wordGameLook(signs: readonly RegExp[]): NonNullable<Assignment['look']> {
  return (code) => {
    const found = signs.filter((sign) => sign.test(code)).length;
    const isAboutWords =
      ABOUT_WORDS.test(code) || (/guess/i.test(code) && /(?<!pass)word/i.test(code));
    return isAboutWords || found > signs.length / 2 ? 1 + found : 0;
  };
}
