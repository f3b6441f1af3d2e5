// The scripts that Hangman's refusals are judged on. A cost shows only at the end of a game, so
// each refused guess gets a game of its own.
import { blamedOn, judgeEach, PASS, type Finding } from '../../../checker/finding.ts';
import { endsOnLastGuess, spareHit, thenMisses, type ReadyGame } from '../../player/game.ts';
import { REFUSAL_FALLS_THROUGH } from '../../rules/mistakes.ts';
import { invalidAround, invalidGuesses, judgeFree, judgeReplies } from '../../rules/refusals.ts';
import { baseline } from './costs.ts';

/** The guess to refuse, between some that are played. */
type Script = readonly [before: string[], refused: string, after: string[]];

export interface Refusals {
  readonly scripts: (game: ReadyGame) => Script[] | Promise<Script[]>;
  /** Several in a row, around the first hit. */
  readonly row: (hit: string) => string[];
}

export const INVALID: Refusals = {
  scripts: (game) => invalidGuesses(game).map((typed) => [[game.hits[0]], typed, spareHit(game)]),
  row: invalidAround,
};

export const REPEATED: Refusals = {
  async scripts(game) {
    const [[hit], [miss, nextMiss]] = [game.hits, game.misses];
    // A new guess of the same kind comes next, whose reply the refusal must not sound like.
    const ofHit = (...before: string[]): Script => [before, hit, spareHit(game)];
    const ofMiss = (...before: string[]): Script => [before, miss, [nextMiss, ...spareHit(game)]];
    // Where one miss ends the game, no miss can be repeated.
    if (endsOnLastGuess(await game.play(game.misses), [miss])) return [ofHit(hit)];
    return [ofMiss(miss), ofHit(hit), ofMiss(miss, hit), ofHit(hit, miss)];
  },
  row: (hit) => [hit, hit, hit],
};

type Judge = (game: ReadyGame) => Promise<Finding>;

export function replies({ scripts }: Refusals): Judge {
  return async (game) =>
    judgeEach(await scripts(game), (script) => judgeReplies(game, thenMisses(game, script.flat())));
}

/** A game that cannot be lost after these guesses hides every cost. */
async function judgeCost(game: ReadyGame, guesses: string[], played: string[]): Promise<Finding> {
  const [, finding] = await Promise.all([baseline(game, played), judgeFree(game, guesses)]);
  return finding;
}

export function costs({ scripts }: Refusals): Judge {
  return async (game) =>
    judgeEach(await scripts(game), (script) =>
      judgeCost(game, thenMisses(game, script.flat()), [game.hits[0]]),
    );
}

/** Refusals in a row must neither cost an attempt nor count towards a win. */
export function rows({ row }: Refusals): Judge {
  return async (game) => {
    const [hit, ...rest] = game.hits;
    const [toLoss, toWin, plainWin] = await Promise.all([
      judgeCost(game, thenMisses(game, row(hit)), [hit]),
      judgeFree(game, [...row(hit), ...rest]),
      game.play(game.hits),
    ]);
    if (toLoss !== PASS) return toLoss;
    return endsOnLastGuess(plainWin, game.hits) ? blamedOn(REFUSAL_FALLS_THROUGH, toWin) : PASS;
  };
}
