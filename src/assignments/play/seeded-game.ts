// The checker never changes a program. It starts it with several seeds and plays the best word.
import { CannotTell } from '../../checker/finding.ts';
import { distinctLetters } from '../../engine/letters.ts';
import { codeOf } from '../../python/program.ts';
import type { Autoplayer } from './autoplayer.ts';
import { lastExchange, type Game } from './game.ts';
import { hasDoubledLetter, hitsFor, lettersOnly, missesFor, rankOf } from '../shared/letters.ts';
import { blanksIn, showsMask } from '../shared/masks.ts';

const SEEDS_AT_A_TIME = 6;

/** One of the program's own words, ready to be played again and again. */
export interface SeededGame {
  readonly word: string;
  /** The game before its first guess. */
  readonly start: Game;
  readonly hits: readonly [string, string, ...string[]];
  readonly misses: readonly [string, string, ...string[]];
  readonly play: (guesses: readonly string[]) => Promise<Game>;
}

/** Starts games, a few at a time, until one is wanted or no new word is likely to come up. */
export async function startGames(
  autoplayer: Autoplayer,
  mostSeeds: number,
  isWanted: (game: Game) => boolean,
  seedsPerWord = mostSeeds,
): Promise<Game[]> {
  const games: Game[] = [];
  do {
    const seeds = Array.from({ length: SEEDS_AT_A_TIME }, (_, index) => games.length + index + 1);
    games.push(...(await Promise.all(seeds.map((seed) => autoplayer.play(seed, [])))));
  } while (
    !games.some(isWanted) &&
    games.length < Math.min(mostSeeds, seedsPerWord * secretsOf(games).length)
  );
  return games;
}

export function secretsOf(games: readonly Game[]): string[] {
  return [...new Set(games.map(({ secret }) => secret))].filter((secret) => secret !== '');
}

/** The games that wait for a guess at a known word, the word that shows the most faults first. */
export function bestStarts(games: readonly Game[]): Game[] {
  const merit = ({ secret, run, opening }: Game): number => {
    const word = lettersOnly(secret);
    const letterCount = distinctLetters(word).length;
    return rankOf([
      letterCount >= 3,
      /^[a-z]+$/i.test(secret),
      secret === word,
      // A word that the source holds twice may be part of a message.
      codeOf(run.program).toLowerCase().split(word).length <= 2,
      // An x may be the blank.
      !word.includes('x') || blanksIn(opening.text, word).length > 0,
      hasDoubledLetter(word),
      letterCount >= 4 && letterCount <= 9,
    ]);
  };
  const ready = games.filter((game) => game.status === 'playing' && game.secret !== '');
  const oneForEachWord = new Map(ready.toReversed().map((game) => [game.secret, game]));
  return [...oneForEachWord.values()].reverse().sort((a, b) => merit(b) - merit(a));
}

function swapCase(text: string): string {
  return text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase();
}

export async function seededGameFor(autoplayer: Autoplayer, start: Game): Promise<SeededGame> {
  const { seed } = start.run.script;
  const word = lettersOnly(start.secret);
  const [hit1, hit2, ...hits] = hitsFor(word);
  const [miss1, miss2, ...misses] = missesFor(word);
  if (!hit1 || !hit2 || !miss1 || !miss2) {
    throw new CannotTell('The checker needs a word with at least two different letters.');
  }
  const reveals = async (typed: string): Promise<boolean> =>
    showsMask(lastExchange(await autoplayer.play(seed, [typed])).text, word, [hit1]);
  // A game that takes capitals alone has one fault, and is judged on the rest in capitals.
  const needsCapitals =
    start.secret !== word && !(await reveals(hit1)) && (await reveals(swapCase(hit1)));
  return {
    word,
    start,
    hits: [hit1, hit2, ...hits],
    misses: [miss1, miss2, ...misses],
    play: (guesses) => autoplayer.play(seed, needsCapitals ? guesses.map(swapCase) : guesses),
  };
}

/** A second hit, unless it would win the game. */
export function spareHit({ hits }: SeededGame): string[] {
  return hits.slice(1, -1).slice(0, 1);
}
