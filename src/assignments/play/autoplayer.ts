import type { Run, Runner } from '../../checker/runner.ts';
import { printedText } from '../../python/transcript.ts';
import { readGame, type Game } from './game.ts';
import { lettersOnly } from './letters.ts';
import { roleOf, type Role } from './questions.ts';
import { pickBefore, restartAfter, wordIn } from './secret.ts';

/** More questions than this between two guesses are going round in a circle. */
const MOST_ASIDES_IN_A_ROW = 8;

const WATCH = { functions: ['choose_word', 'random.choice'], variables: ['attempts'] };

export interface Autoplayer {
  /** Types the guesses in turn until the game is over, and answers any other question. */
  readonly play: (seed: number, guesses: readonly string[]) => Promise<Game>;
  /** Every game that has been played. */
  readonly games: ReadonlySet<Game>;
}

export function createAutoplayer(runner: Runner): Autoplayer {
  const roles = new Map<string, Promise<Role>>();
  const games = new Set<Game>();
  const secrets = new Map<number, string>();

  function runWith(
    seed: number,
    lines: readonly string[],
    guesses: readonly string[],
  ): Promise<Run> {
    const word = secrets.get(seed);
    return runner.run(
      { seed, lines, watch: WATCH },
      undefined,
      word ? { word, guesses } : undefined,
    );
  }

  function roleAt(run: Run, eventIndex: number, site: string, said: Said): Promise<Role> {
    const pick = pickBefore(run, said.prompts[0] ?? eventIndex);
    const [lines, guesses] = [[...said.lines], [...said.guesses]];
    const role =
      roles.get(site) ??
      roleOf({
        site,
        eventIndex,
        shown: printedText(run.events.slice(0, eventIndex + 1)),
        word: lettersOnly(wordIn(pick?.value.json ?? null) ?? ''),
        guesses,
        answer: (line) => runWith(run.script.seed, [...lines, line], [...guesses, line]),
      });
    roles.set(site, role);
    return role;
  }

  /** Hopes that every question still to come asks for a guess, and runs again where one does not. */
  async function playFrom(
    seed: number,
    guesses: readonly string[],
    lines: readonly string[],
  ): Promise<Game> {
    const run = await runWith(seed, lines, guesses);
    const said: Said = { lines: [], guesses: [], prompts: [] };
    let end = run.events.length;
    let asides = 0;
    for (const [index, event] of run.events.entries()) {
      if (index >= end) break;
      if (event.kind !== 'input') continue;
      const role = await roleAt(run, index, event.site, said);
      asides = role.kind === 'guess' ? 0 : asides + 1;
      if (role.kind === 'dead-end' || asides > MOST_ASIDES_IN_A_ROW) {
        return readGame(await runWith(seed, said.lines, guesses), said.prompts, index + 1);
      }
      const guessesLeft = guesses.slice(said.guesses.length);
      if (role.kind === 'aside' && event.answer !== role.answer) {
        return playFrom(seed, guesses, [...said.lines, role.answer, ...guessesLeft]);
      }
      if (role.kind === 'guess') {
        if (event.answer !== (guessesLeft[0] ?? null)) {
          return playFrom(seed, guesses, [...said.lines, ...guessesLeft]);
        }
        if (said.prompts.length === 0) end = restartAfter(run, index) ?? end;
        said.prompts.push(index);
        if (event.answer !== null) said.guesses.push(event.answer);
      }
      if (event.answer !== null) said.lines.push(event.answer);
    }
    return readGame(run, said.prompts, end);
  }

  return {
    games,
    async play(seed, guesses) {
      const game = await playFrom(seed, guesses, guesses);
      games.add(game);
      secrets.set(seed, game.secret);
      return game;
    },
  };
}

/** What has been typed so far in one game. */
interface Said {
  readonly lines: string[];
  readonly guesses: string[];
  /** The events that asked for a guess. */
  readonly prompts: number[];
}
