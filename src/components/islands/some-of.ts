/** At most that many words, evenly spread through the list. */
export function someOf(words: readonly string[], most: number): string {
  const step = Math.ceil(words.length / most);
  return words.filter((_, index) => index % step === 0).join(', ');
}
