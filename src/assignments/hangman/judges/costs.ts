// No counter is read. What a guess costs is how many fewer misses the game then survives.
import { CannotTell, failed, type Finding, type Mistake } from '../../../checker/finding.ts';
import { endsOnLastGuess, evidenceOf, lastTurn, unbroken, type Game } from '../play/game.ts';
import type { Table } from '../play/table.ts';

export interface Survival {
  readonly game: Game;
  /** How many misses it took to end the game after the first guesses; null if none did. */
  readonly misses: number | null;
}

/** Plays the guesses, and then misses that are not among them until the game ends. */
export function playToLoss(table: Table, guesses: readonly string[]): Promise<Game> {
  return table.play([...guesses, ...table.misses.filter((miss) => !guesses.includes(miss))]);
}

/** How many guesses the game of misses alone took, if a hit used one of them up too. */
async function fixedLength(table: Table): Promise<number | null> {
  const [plain, afterHit] = await Promise.all([
    playToLoss(table, []),
    playToLoss(table, [table.hits[0]]),
  ]);
  const { length } = plain.turns;
  return plain.status === 'over' && length > 1 && afterHit.turns.length === length ? length : null;
}

export async function requireFreeHits(table: Table): Promise<void> {
  if ((await fixedLength(table)) !== null) throw new CannotTell('Hits must cost nothing first.');
}

/** A win test that counts misses too ends every game early, which looks like many other faults. */
export async function countsEveryGuess(table: Table): Promise<boolean> {
  const { length } = table.hits;
  const [misses, hits, fixed] = await Promise.all([
    table.play(table.misses),
    table.play(table.hits),
    fixedLength(table),
  ]);
  const isWonByMisses =
    endsOnLastGuess(misses, table.hits) && length < (declaredAttempts(table) ?? 0);
  return isWonByMisses && (fixed !== null || hits.status === 'playing');
}

export async function survival(table: Table, guesses: readonly string[]): Promise<Survival> {
  const [game, isCut] = await Promise.all([
    playToLoss(table, guesses).then(unbroken),
    countsEveryGuess(table),
  ]);
  if (isCut) throw new CannotTell('The game ends before the attempts are used up.');
  const count = Math.max(game.turns.length - guesses.length, 0);
  return { game, misses: game.status === 'over' ? count : null };
}

export async function measureMisses(table: Table): Promise<number | null> {
  return (await survival(table, [])).misses;
}

/** As `survival`, for a game that other games are to be compared with. */
export async function baseline(table: Table, guesses: readonly string[]): Promise<number> {
  const { misses } = await survival(table, guesses);
  if (misses === null) throw new CannotTell('The game is never lost, so no cost can be measured.');
  if (misses === 0) throw new CannotTell('The game ends too soon for a cost to be measured.');
  return misses;
}

/** The file's own top-level `attempts`, when it is a number of misses to allow. */
export function declaredAttempts({ start }: Table): number | null {
  const attempts = start.pick?.variables.attempts;
  return typeof attempts === 'number' && attempts > 0 && attempts <= 1000 ? attempts : null;
}

export function countMisses(count: number): string {
  return count === 1 ? '1 miss' : `${count} misses`;
}

/** The fault for a game that survived the wrong number of misses, shown at the guess to blame. */
export function costFault(
  mistake: Mistake,
  subject: string,
  wanted: number,
  { game, misses }: Survival,
  turnIndex: number,
): Finding {
  const turn = game.turns[turnIndex] ?? lastTurn(game);
  const outcome =
    turn === lastTurn(game)
      ? 'it ended the game'
      : misses === null
        ? 'after it the game could not be lost'
        : `it left ${countMisses(misses)} to play with, not ${wanted}`;
  return failed(mistake, `${subject} should cost nothing, but ${outcome}.`, evidenceOf(game, turn));
}
