// Gathers what every judge needs: some started games, calls of the two functions, and a word.
import { codeOf } from '../../python/program.ts';
import type { Files, FunctionCall } from '../../python/protocol.ts';
import type { Settings } from '../../settings/settings.ts';
import { callsOf, type Call } from '../../checker/calls.ts';
import { CannotTell } from '../../checker/finding.ts';
import { gameIgnoringPick, isConfirmed } from './play/confirm.ts';
import type { Game } from './play/game.ts';
import { lettersOnly, wordIn } from './play/picks.ts';
import { requirePlayable } from './play/playable.ts';
import { createPlayer, type Player } from './play/player.ts';
import {
  asksAgainAtGuessPrompt,
  bestStarts,
  hasDoubledLetter,
  startGames,
  tableFor,
  type Table,
} from './play/table.ts';
import type { Options } from '../../checker/assignment.ts';
import type { Runner } from '../../checker/runner.ts';

const PICKS_SAMPLED = 200;
/** A `choose_word` that reads a long file takes its time. */
const PICKS_SAMPLED_FROM_A_FILE = 20;
const SEEDS_FOR_A_GOOD_SECRET = 24;
const MOST_SEEDS = 240;

export interface Exam {
  readonly source: string;
  readonly files: Files;
  readonly settings: Settings;
  readonly player: Player;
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
  readonly table: () => Promise<Table>;
  /** The same, provided that a guess can reach the word. */
  readonly playableTable: () => Promise<Table>;
}

function isGoodSecret(secret: string): boolean {
  return /^([a-z]{4,}|[A-Z]{4,})$/.test(secret) && hasDoubledLetter(secret);
}

async function chooseTable(player: Player, starts: readonly Game[]): Promise<Table> {
  if (!starts.some(({ status }) => status === 'playing')) {
    throw new CannotTell('The program does not get as far as asking for a guess.');
  }
  const [start] = bestStarts(starts);
  const table = start && (await tableFor(player, start));
  const [isUsed, ignored, hidesItsEnd] = await Promise.all([
    table && isConfirmed(table),
    gameIgnoringPick(player, starts),
    table && asksAgainAtGuessPrompt(table),
  ]);
  if (hidesItsEnd) {
    throw new CannotTell(
      'One `input()` reads both guesses and "Play again?", which hides the end.',
    );
  }
  if (table && isUsed && !ignored) return table;
  throw new CannotTell('The game does not seem to use a word that `choose_word` returned.');
}

export async function prepareExam(runner: Runner, { settings }: Options): Promise<Exam> {
  const source = codeOf(runner.program);
  const files = { ...runner.files, ...runner.program.files };
  const player = createPlayer(runner);
  const first = await player.play(1, []);

  // A name or a menu may be asked for at the top of the file, or inside `choose_word`.
  const { lines, seed } = first.run.script;
  const call = async (calls: readonly FunctionCall[]): Promise<Call[]> =>
    callsOf(await runner.run({ seed, lines, calls }));
  const pick = { code: 'choose_word()', lines: lines.toReversed() };
  const readsFile = Object.keys(runner.files).some((name) => source.includes(name));
  const length = readsFile ? PICKS_SAMPLED_FROM_A_FILE : PICKS_SAMPLED;
  const sample = await call(Array.from({ length }, () => pick));
  const sampled = sample.flatMap(({ value }) => wordIn(value?.json ?? null) ?? []);

  const isWorthSeeking = new Set(sampled).size > 1 && sampled.some(isGoodSecret);
  const starts = await startGames(
    player,
    SEEDS_FOR_A_GOOD_SECRET,
    ({ secret }) => !isWorthSeeking || isGoodSecret(secret),
  );
  const words = [...new Set([...sampled, ...starts.map(({ secret }) => secret)])].filter(
    (word) => lettersOnly(word) !== '',
  );
  let chosen: Promise<Table> | undefined;
  let playable: Promise<Table> | undefined;
  const table = (): Promise<Table> => (chosen ??= chooseTable(player, starts));
  return {
    source,
    files,
    settings,
    player,
    starts: [first, ...starts.slice(1)],
    sample,
    words,
    call,
    async findStart(isWanted) {
      if (!words.some(isWanted)) return undefined;
      const isReady = ({ secret, status }: Game): boolean =>
        status === 'playing' && secret !== '' && isWanted(secret);
      return (await startGames(player, MOST_SEEDS, isReady)).find(isReady);
    },
    table,
    playableTable: () => (playable ??= table().then(requirePlayable)),
  };
}
