import type { Random } from './random.ts';

/** Any one of the words, each as likely as the next. */
export function chooseWord(words: readonly string[], random: Random): string {
  const word = words[Math.floor(random() * words.length)];
  if (word === undefined) throw new RangeError('There are no words to choose from.');
  return word;
}

/** The words played least often, so that none comes back until the list is used up. */
export function freshWords(words: readonly string[], playedWords: readonly string[]): string[] {
  const plays = new Map(words.map((word) => [word, 0]));
  for (const word of playedWords) {
    const count = plays.get(word);
    if (count !== undefined) plays.set(word, count + 1);
  }
  let fewest = Infinity;
  for (const count of plays.values()) fewest = Math.min(fewest, count);
  return [...plays.keys()].filter((word) => plays.get(word) === fewest);
}

/** Up to `count` different words, in a random order. */
export function dealWords(words: readonly string[], count: number, random: Random): string[] {
  const pile = [...new Set(words)];
  const dealt: string[] = [];
  while (dealt.length < count && pile.length > 0) {
    dealt.push(...pile.splice(Math.floor(random() * pile.length), 1));
  }
  return dealt;
}
