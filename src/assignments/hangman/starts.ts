// Starts a program's games and finds the word of each. The program is never changed, so the way to
// get another word is another seed.
import type { Runner } from '../../checker/runner.ts';
import type { Returned, Watch } from '../../python/protocol.ts';
import { printedText, startOfLastTurn } from '../../python/transcript.ts';
import { gameAt, isOver, type Game } from '../player/game.ts';
import { Player } from '../player/player.ts';
import type { Position } from '../player/position.ts';
import { blanksIn, partMasksIn, showsMask } from '../reading/masks.ts';
import { hasRightMask } from '../reading/messages.ts';
import { remembered } from '../../checker/remembered.ts';
import { guideFor, lastPickIn, type Kind, type Knowledge } from './questions.ts';
import { candidatesIn, Holders, isPhrase, learnSecret, wordIn } from './secret.ts';

const SEEDS_AT_A_TIME = 6;
const WATCH = {
  functions: ['choose_word', 'random.choice'],
  variables: ['attempts', 'guessed_letters', 'correct_letters'],
};

/** A game, or a program that got no further than its opening. */
export interface Start extends Game<Kind> {
  readonly seed: number;
  /** What `choose_word` returned, if it is trusted and was called. */
  readonly pick: Returned | undefined;
}

export interface Starts {
  readonly player: Player<Kind>;
  readonly holders: Holders;
  /** The game that waits for a guess once these lines have been typed, by anyone. */
  readonly at: (seed: number, lines?: readonly string[]) => Promise<Start>;
  /** Starts games, a few at a time, until one is wanted or no new word is likely to come up. */
  readonly until: (
    isWanted: (start: Start) => boolean,
    mostSeeds: number,
    seedsPerWord?: number,
  ) => Promise<Start[]>;
  /** Every game that has been started. */
  readonly all: readonly Start[];
}

export function secretsOf(games: readonly Game[]): string[] {
  return [...new Set(games.map(({ secret }) => secret))].filter((secret) => secret !== '');
}

/** Whether it waits for a guess at a known word. */
export function isReady({ secret, opening }: Game): boolean {
  return opening.next === 'guess' && secret !== '';
}

export function givesLetters({ opening }: Game): boolean {
  return opening.given.length > 0;
}

/** Text can look like a word with some letters showing, so a hit must bear those letters out. */
async function withGivenLetters(
  player: Player<Kind>,
  at: Position<Kind>,
  secret: string,
): Promise<Game<Kind>> {
  const plain = gameAt(player, at, secret, { guess: 'guess' });
  const { events } = at.run;
  const shown = printedText(events.slice(Math.min(at.from, startOfLastTurn(events))));
  for (const { places, isWhole } of isReady(plain) ? partMasksIn(shown, plain.word) : []) {
    if (!isWhole && (!isPhrase(secret) || blanksIn(shown, plain.word).length > 0)) continue;
    const game = gameAt(player, at, secret, { guess: 'guess', given: places });
    const played = await game.play(game.hits.slice(0, 1));
    const { last } = played;
    const keepsThem = hasRightMask(last) && !showsMask(last.text, game.word, [last.typed]);
    if (keepsThem || (game.hits.length === 1 && isOver(played))) return game;
  }
  return plain;
}

/** Unless `playOnly`, what `choose_word` returns is taken for the secret. */
export function createStarts(runner: Runner, playOnly = false): Starts {
  let watch: Watch = { ...WATCH, heldWords: true };
  const player = new Player(runner, { ...guideFor(() => known), watch: () => watch });
  const holders = new Holders();
  const known: Knowledge = {
    player,
    holders,
    picker: playOnly ? undefined : 'choose_word',
    guessPrompts: [],
    guessSites: new Set(),
    wrongWords: 0,
  };
  const all: Start[] = [];

  async function secretAt(
    at: Position<Kind>,
    gameFor: (secret: string) => Promise<Game>,
  ): Promise<string> {
    if (at.next !== 'guess') return '';
    const held = holders.wordsIn(at.run);
    if (held.length === 1) return held.join();
    const candidates = candidatesIn(at.run, at.text).filter(
      ({ word }) => held.length === 0 || held.includes(word),
    );
    const secret = await learnSecret(candidates, gameFor);
    holders.learn(secret, candidates);
    if (held.length === 0 && secret !== candidates[0]?.word) {
      known.wrongWords += 1;
      known.guessSites = new Set(known.guessPrompts.map(({ site }) => site));
    }
    return secret;
  }

  const startAt = remembered(async (seed: number, lines: readonly string[]): Promise<Start> => {
    const at = await player.start({ seed }, lines);
    // Letters that show at the start of a later game, and never of a first, are left over.
    const mayGive = lines.length === 0 || all.some(givesLetters);
    const gameFor = async (secret: string): Promise<Game<Kind>> =>
      mayGive
        ? withGivenLetters(player, at, secret)
        : gameAt(player, at, secret, { guess: 'guess' });
    const pick = lastPickIn(known, at.run);
    // With the picker to go by, nothing else need be watched, which makes every run cheaper.
    if (pick) watch = { ...WATCH, functions: [pick.name] };
    const secret = pick ? (wordIn(pick.value.json) ?? '') : await secretAt(at, gameFor);
    const start = { ...(await gameFor(secret)), seed, pick };
    all.push(start);
    return start;
  });

  return {
    player,
    holders,
    all,
    at: (seed, lines = []) => startAt(seed, lines),
    async until(isWanted, mostSeeds, seedsPerWord = mostSeeds) {
      const starts: Start[] = [];
      do {
        const seeds = Array.from(
          { length: SEEDS_AT_A_TIME },
          (_, index) => starts.length + index + 1,
        );
        starts.push(...(await Promise.all(seeds.map((seed) => startAt(seed, [])))));
      } while (
        !starts.some(isWanted) &&
        starts.length < Math.min(mostSeeds, seedsPerWord * secretsOf(starts).length)
      );
      return starts;
    },
  };
}
