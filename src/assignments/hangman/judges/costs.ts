// No counter is read. What a guess costs is how many fewer misses the game then survives.
import { CannotTell, failed, type Finding, type Mistake } from '../../../checker/finding.ts';
import { count } from '../../../dialogue/wording.ts';
import { codeOf } from '../../../python/program.ts';
import { repr } from '../../../python/repr.ts';
import { endsOnLastGuess, evidenceOf, lastExchange, type Game } from '../../play/game.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { unbroken } from '../../shared/errors.ts';

export interface Survival {
  readonly game: Game;
  /** How many misses it took to end the game after the first guesses; null if none did. */
  readonly misses: number | null;
}

/** Plays the guesses, and then misses that are not among them until the game ends. */
export function playToLoss(seeded: SeededGame, guesses: readonly string[]): Promise<Game> {
  return seeded.play([...guesses, ...seeded.misses.filter((miss) => !guesses.includes(miss))]);
}

/** A win test that counts misses too ends every game early, which looks like many other faults. */
export async function countsEveryGuess(seeded: SeededGame): Promise<boolean> {
  const { length } = seeded.hits;
  const [misses, hits, afterHit] = await Promise.all([
    seeded.play(seeded.misses),
    seeded.play(seeded.hits),
    playToLoss(seeded, [seeded.hits[0]]),
  ]);
  const isWonByMisses =
    endsOnLastGuess(misses, seeded.hits) && length < (declaredAttempts(seeded) ?? 0);
  return isWonByMisses && (afterHit.exchanges.length === length || hits.status === 'playing');
}

export async function survival(seeded: SeededGame, guesses: readonly string[]): Promise<Survival> {
  const [game, isCut] = await Promise.all([
    playToLoss(seeded, guesses).then(unbroken),
    countsEveryGuess(seeded),
  ]);
  if (isCut) throw new CannotTell('The game ends before the attempts are used up.');
  const survived = Math.max(game.exchanges.length - guesses.length, 0);
  return { game, misses: game.status === 'over' ? survived : null };
}

/** As `survival`, for a game that other games are to be compared with. */
export async function baseline(seeded: SeededGame, guesses: readonly string[]): Promise<number> {
  const { misses } = await survival(seeded, guesses);
  if (misses === null) throw new CannotTell('The game is never lost, so no cost can be measured.');
  if (misses === 0) throw new CannotTell('The game ends too soon for a cost to be measured.');
  return misses;
}

/** The program's own `attempts` at its first prompt, when that is a number of misses to allow. */
export function declaredAttempts({ start: { run } }: SeededGame): number | null {
  const { attempts } = run.variables;
  if (attempts === 1 && /attempts *(\+=|= *attempts *\+)/.test(codeOf(run.program))) return null;
  return typeof attempts === 'number' && attempts > 0 && attempts <= 1000 ? attempts : null;
}

export function countMisses(misses: number): string {
  return count(misses, 'miss', 'misses');
}

/** The fault for a game that survived the wrong number of misses, shown at the guess to blame. */
export function costFault(
  mistake: Mistake,
  wanted: number,
  { game, misses }: Survival,
  index: number,
): Finding {
  const exchange = game.exchanges[index] ?? lastExchange(game);
  const guess = repr(exchange.typed);
  const left =
    misses === null
      ? `The guess \`${guess}\` should cost nothing, but after it the game could not be lost.`
      : `The guess \`${guess}\` should cost nothing, but it left ${countMisses(misses)} to play with, not ${wanted}.`;
  const expected =
    exchange === lastExchange(game)
      ? `The guess \`${guess}\` should cost nothing, but it ended the game.`
      : left;
  return failed(mistake, expected, evidenceOf(game, exchange));
}
