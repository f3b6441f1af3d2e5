// No counter is read. What a guess costs is how many fewer misses the game then survives.
import { contains } from '../../../checker/code.ts';
import { CannotTell } from '../../../checker/finding.ts';
import {
  endsOnLastGuess,
  isOver,
  thenMisses,
  type Game,
  type Played,
  type ReadyGame,
} from '../../player/game.ts';
import { unbroken } from '../../player/position.ts';

export interface Survival {
  readonly played: Played;
  /** How many misses it took to end the game after the first guesses; null if none did. */
  readonly misses: number | null;
}

/** The program's own `attempts` at its first prompt, when that is a number of misses to allow. */
export function declaredAttempts({ opening: { run } }: Game): number | null {
  const { attempts } = run.variables;
  if (attempts === 1 && contains(run.program, 'attempts += _', 'attempts = attempts + _'))
    return null;
  return typeof attempts === 'number' && attempts > 0 && attempts <= 1000 ? attempts : null;
}

/** A win test that counts misses too ends every game early, which looks like many other faults. */
export async function countsEveryGuess(game: ReadyGame): Promise<boolean> {
  const { length } = game.hits;
  const [misses, hits, afterHit] = await Promise.all([
    game.play(game.misses),
    game.play(game.hits),
    game.play(thenMisses(game, [game.hits[0]])),
  ]);
  const isWonByMisses =
    endsOnLastGuess(misses, game.hits) && length < (declaredAttempts(game) ?? 0);
  return isWonByMisses && (afterHit.exchanges.length === length || hits.goesOn);
}

export async function survival(game: ReadyGame, guesses: readonly string[]): Promise<Survival> {
  const [played, isCut] = await Promise.all([
    game.play(thenMisses(game, guesses)).then(unbroken),
    countsEveryGuess(game),
  ]);
  if (isCut) throw new CannotTell('The game ends before the attempts are used up.');
  const survived = Math.max(played.exchanges.length - guesses.length, 0);
  return { played, misses: isOver(played) ? survived : null };
}

/** As `survival`, for a game that other games are to be compared with. */
export async function baseline(game: ReadyGame, guesses: readonly string[] = []): Promise<number> {
  const { misses } = await survival(game, guesses);
  if (misses === null) throw new CannotTell('The game is never lost, so no cost can be measured.');
  if (misses === 0) throw new CannotTell('The game ends too soon for a cost to be measured.');
  return misses;
}
