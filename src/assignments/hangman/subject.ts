// Gathers what every judge needs: some started games, calls of the two functions, and a word.
import type { Options } from '../../checker/assignment.ts';
import { callsOf, type Call } from '../../checker/calls.ts';
import type { Runner } from '../../checker/runner.ts';
import { codeOf } from '../../python/program.ts';
import type { FunctionCall } from '../../python/protocol.ts';
import type { Settings } from '../../settings/settings.ts';
import { createAutoplayer, type Autoplayer } from '../play/autoplayer.ts';
import type { Game } from '../play/game.ts';
import { hasDoubledLetter, lettersOnly } from '../play/letters.ts';
import { wordIn } from '../play/secret.ts';
import { startGames, type SeededGame } from '../play/seeded-game.ts';
import { chooseGame } from './choose-game.ts';

const PICKS_SAMPLED = 200;
/** A `choose_word` that reads a long file takes its time. */
const PICKS_SAMPLED_FROM_A_FILE = 20;
const SEEDS_FOR_A_GOOD_SECRET = 24;
const MOST_SEEDS = 240;

export interface Subject {
  readonly runner: Runner;
  readonly settings: Settings;
  readonly autoplayer: Autoplayer;
  /** Games that have been started with different seeds, up to their first guess. */
  readonly starts: readonly [Game, ...Game[]];
  /** Many calls of `choose_word`, in one run. */
  readonly sample: readonly Call[];
  /** Every word that the program was seen to pick. */
  readonly words: readonly string[];
  readonly call: (calls: readonly FunctionCall[]) => Promise<Call[]>;
  /** A game that waits for its first guess at such a word, if the program has one. */
  readonly findStart: (isWanted: (secret: string) => boolean) => Promise<Game | undefined>;
  /** The word to play. Rejects with CannotTell when there is none. */
  readonly seededGame: () => Promise<SeededGame>;
}

function isGoodSecret(secret: string): boolean {
  return /^([a-z]{4,}|[A-Z]{4,})$/.test(secret) && hasDoubledLetter(secret);
}

export async function prepareSubject(runner: Runner, { settings }: Options): Promise<Subject> {
  const autoplayer = createAutoplayer(runner);
  const first = await autoplayer.play(1, []);

  // A name or a menu may be asked for at the top of the file, or inside `choose_word`.
  const { lines, seed } = first.run.script;
  const call = async (calls: readonly FunctionCall[]): Promise<Call[]> =>
    callsOf(await runner.run({ seed, lines, calls }));
  const pick = { code: 'choose_word()', lines: lines.toReversed() };
  const readsFile = Object.keys(runner.files).some((name) => codeOf(runner.program).includes(name));
  const length = readsFile ? PICKS_SAMPLED_FROM_A_FILE : PICKS_SAMPLED;
  const sample = await call(Array.from({ length }, () => pick));
  const sampled = sample.flatMap(({ value }) => wordIn(value?.json ?? null) ?? []);

  const isWorthSeeking = new Set(sampled).size > 1 && sampled.some(isGoodSecret);
  const starts = await startGames(
    autoplayer,
    SEEDS_FOR_A_GOOD_SECRET,
    ({ secret }) => !isWorthSeeking || isGoodSecret(secret),
  );
  const words = [...new Set([...sampled, ...starts.map(({ secret }) => secret)])].filter(
    (word) => lettersOnly(word) !== '',
  );
  let chosen: Promise<SeededGame> | undefined;

  return {
    runner,
    settings,
    autoplayer,
    starts: [first, ...starts.slice(1)],
    sample,
    words,
    call,
    async findStart(isWanted) {
      if (!words.some(isWanted)) return undefined;
      const isReady = ({ secret, status }: Game): boolean =>
        status === 'playing' && secret !== '' && isWanted(secret);
      return (await startGames(autoplayer, MOST_SEEDS, isReady)).find(isReady);
    },
    seededGame: () => (chosen ??= chooseGame(autoplayer, starts)),
  };
}
