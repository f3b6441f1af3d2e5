import { chooseWord } from '../../engine/choose.ts';
import { seededRandom, type Random } from '../../engine/random.ts';

const SEEDED_EXAMPLES = 8;

/** The same made-up cases on every check. */
export function seeded<Case>(make: (random: Random) => Case): Case[] {
  return Array.from({ length: SEEDED_EXAMPLES }, (_, seed) => make(seededRandom(seed)));
}

export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}

/** Made from few letters, so that the words share letters and patterns. */
export function madeUpWord(random: Random, length: number): string {
  return Array.from({ length }, () => chooseWord([...'aenost'], random)).join('');
}
