// A line that ends in a word such as `-pp--` or `_ p p _ _`, alone or after a label.
const WORD_LINE = /(?<=^|: )(?:[\p{Ll}_*-]{2,30}|[\p{L}_*-](?: [\p{L}_*-]){1,29}) ?$/gmu;
const BLANK = /[_*-]/;

/** Spells out each word with blanks in it, because screen readers pass over punctuation. */
export function spellBlanks(text: string): string {
  return text.replace(WORD_LINE, (word) => {
    if (!BLANK.test(word)) return word;
    const places = [...word.replaceAll(' ', '')];
    return `${places.map((place) => (BLANK.test(place) ? 'blank' : place)).join(', ')}.`;
  });
}
