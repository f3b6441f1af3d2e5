// Plays a guessing game that it has never seen, and never changes the program.
import type { Runner } from '../../checker/runner.ts';
import { codeOf } from '../../python/program.ts';
import type { Watch } from '../../python/protocol.ts';
import { answersIn } from '../../python/transcript.ts';
import { follow } from './follow.ts';
import { lastExchange, type Game } from './game.ts';
import { open, type Knowledge, type Opening } from './opening.ts';
import { remembered } from '../shared/remembered.ts';
import { Holders, learnSecret, wordIn } from './secret.ts';

export interface Autoplayer {
  /** Types the guesses in turn until the game is over, and answers any other question. */
  readonly play: (seed: number, guesses: readonly string[]) => Promise<Game>;
  /** Plays the game that follows this one. Its status is `over` if the program offers none. */
  readonly playAfter: (game: Game, guesses: readonly string[]) => Promise<Game>;
  /** Plays on from these lines, which someone else may have typed. */
  readonly playFrom: (
    seed: number,
    typed: readonly string[],
    guesses: readonly string[],
  ) => Promise<Game>;
  /** Every game that has been played. */
  readonly games: ReadonlySet<Game>;
  readonly holders: Holders;
}

export interface Hints {
  /** A function that is trusted to return the secret. */
  readonly picker?: string;
  readonly watch: Required<Omit<Watch, 'heldWords'>>;
}

/** The lines typed up to a game's last guess. */
function linesUpToEnd(game: Game): string[] {
  return answersIn(game.run.events.slice(0, lastExchange(game).from));
}

export function createAutoplayer(runner: Runner, { picker, watch }: Hints): Autoplayer {
  let watched: Watch = { ...watch, heldWords: true };
  const known: Knowledge = {
    run: (seed, lines, game) => runner.run({ seed, lines, watch: watched }, game),
    code: codeOf(runner.program),
    picker,
    holders: new Holders(),
    roles: { first: new Map(), again: new Map(), later: new Map() },
    guessPrompts: [],
  };
  const games = new Set<Game>();

  async function secretOf(opening: Opening): Promise<string> {
    if (opening.pick) {
      // With the picker to go by, nothing else need be watched, which makes every run cheaper.
      watched = { ...watch, functions: [opening.pick.name] };
      return wordIn(opening.pick.value.json) ?? '';
    }
    if (!opening.isReady) return '';
    const held = known.holders.wordsIn(opening.run);
    if (held.length === 1) return held.join();
    const all = opening.candidates;
    const candidates = held.length > 1 ? all.filter(({ word }) => held.includes(word)) : all;
    const secret = await learnSecret(candidates, (word, guesses) =>
      follow(known, opening, word, guesses),
    );
    known.holders.learn(secret, candidates);
    // What the questions seemed to be under a wrong word cannot be trusted.
    if (held.length === 0 && secret !== candidates[0]?.word) known.roles.later.clear();
    return secret;
  }

  const start = remembered(async (seed: number, typed: readonly string[]) => {
    const opening = await open(known, seed, typed);
    return { opening, secret: await secretOf(opening) };
  });

  const playFrom = remembered(
    async (seed: number, typed: readonly string[], guesses: readonly string[]) => {
      const { opening, secret } = await start(seed, typed);
      const game = await follow(known, opening, secret, guesses);
      games.add(game);
      return game;
    },
  );

  return {
    games,
    holders: known.holders,
    playFrom,
    play: (seed, guesses) => playFrom(seed, [], guesses),
    playAfter: (game, guesses) => playFrom(game.run.script.seed, linesUpToEnd(game), guesses),
  };
}
