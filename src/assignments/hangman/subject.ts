// What Hangman's judges share. Nothing is run until a judge asks for it.
import type { Options } from '../../checker/assignment.ts';
import { callsOf, type Call } from '../../checker/calls.ts';
import type { Runner } from '../../checker/runner.ts';
import type { FunctionCall } from '../../python/protocol.ts';
import { createAutoplayer, type Autoplayer } from '../play/autoplayer.ts';
import type { Game } from '../play/game.ts';
import { hasDoubledLetter } from '../shared/letters.ts';
import { remembered } from '../shared/remembered.ts';
import { startGames, type SeededGame } from '../play/seeded-game.ts';
import { chooseGame } from './choose-game.ts';

const SEEDS_FOR_A_GOOD_SECRET = 24;
const SEEDS_PER_WORD = 3;
const WATCH = {
  functions: ['choose_word', 'random.choice'],
  variables: ['attempts', 'guessed_letters', 'correct_letters'],
};

export interface Subject extends Options {
  readonly runner: Runner;
  readonly autoplayer: Autoplayer;
  /** The program under its first seed, up to its first guess. */
  readonly first: Game;
  /** The same under several seeds. */
  readonly starts: () => Promise<Game[]>;
  /** A game that waits for its first guess at such a word, if one comes up. */
  readonly findStart: (
    isWanted: (secret: string) => boolean,
    mostSeeds?: number,
  ) => Promise<Game | undefined>;
  readonly call: (calls: readonly FunctionCall[]) => Promise<Call[]>;
  /** The word to play. Rejects with CannotTell when there is none. */
  readonly seededGame: () => Promise<SeededGame>;
}

function hasGoodSecret({ secret }: Game): boolean {
  return /^([a-z]{4,}|[A-Z]{4,})$/.test(secret) && hasDoubledLetter(secret);
}

export function hangmanPlayer(runner: Runner, { playOnly }: Pick<Options, 'playOnly'>): Autoplayer {
  return createAutoplayer(runner, {
    watch: WATCH,
    ...(!playOnly && { picker: 'choose_word' }),
  });
}

export async function prepare(runner: Runner, { settings, playOnly }: Options): Promise<Subject> {
  const autoplayer = hangmanPlayer(runner, { playOnly });
  const first = await autoplayer.play(1, []);
  const starts = remembered(() =>
    startGames(autoplayer, SEEDS_FOR_A_GOOD_SECRET, hasGoodSecret, SEEDS_PER_WORD),
  );
  // A name or a menu may be asked for at the top of the file.
  const { lines, seed } = first.run.script;
  return {
    runner,
    settings,
    playOnly,
    autoplayer,
    first,
    starts,
    async findStart(isWanted, mostSeeds = SEEDS_FOR_A_GOOD_SECRET) {
      const isReady = ({ secret, status }: Game): boolean =>
        status === 'playing' && secret !== '' && isWanted(secret);
      return (await startGames(autoplayer, mostSeeds, isReady)).find(isReady);
    },
    call: async (calls) => callsOf(await runner.run({ seed, lines, calls })),
    seededGame: remembered(async () => chooseGame(autoplayer, await starts())),
  };
}
