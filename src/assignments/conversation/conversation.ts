// Plays a game that asks several kinds of question, and answers whatever else comes between them.
import type { Run, Runner } from '../../checker/runner.ts';
import type { Script } from '../../python/protocol.ts';
import { printedText } from '../../python/transcript.ts';
import { MOST_ASIDES_IN_A_ROW, offeredAnswers } from '../shared/asides.ts';
import type { Move, Position } from './position.ts';
import { NOES } from './question.ts';
import { createRoles, type Classify } from './roles.ts';

type Setup = Pick<Script, 'seed' | 'files'>;

export interface Conversation<Kind extends string> {
  /** Starts the program, and goes as far as the first of the game's own questions. */
  readonly start: (setup: Setup) => Promise<Position<Kind>>;
  /** The position after each move, for as long as the program asks what the next move answers. */
  readonly play: (from: Position<Kind>, moves: readonly Move<Kind>[]) => Promise<Position<Kind>[]>;
  /** The run that gets these lines, in the same game as this position. */
  readonly runWith: (game: Position<Kind>, lines: readonly string[]) => Promise<Run>;
  /** Whether some answer to one of the asides that led here would have ended the program. */
  readonly couldStop: (at: Position<Kind>) => Promise<boolean>;
  /** Reads a run that someone else played: their moves, and the question that it waits at. */
  readonly follow: (run: Run) => Promise<{ moves: Move<Kind>[]; next: Kind | 'aside' | 'over' }>;
  /** Every position so far. */
  readonly reached: readonly Position<Kind>[];
}

export function createConversation<Kind extends string>(
  runner: Runner,
  classify: Classify<Kind>,
): Conversation<Kind> {
  const roleAt = createRoles(classify);
  const reached: Position<Kind>[] = [];
  const runsOf =
    ({ seed, files }: Setup) =>
    (lines: readonly string[]): Promise<Run> =>
      runner.run({ seed, lines, watch: { heldWords: true }, ...(files && { files }) });

  /** `later` are the lines that the run was given in the hope that no aside would come first. */
  async function readOn(
    { run, from, moves, lines }: Pick<Position<Kind>, 'run' | 'from' | 'moves' | 'lines'>,
    later: readonly string[],
  ): Promise<Position<Kind>> {
    const runWith = runsOf(run.script);
    const asides: number[] = [];
    const stop = (to: number, next: Position<Kind>['next']): Position<Kind> => {
      const text = printedText(run.events.slice(from, to));
      const error = next === 'error' && run.ending.kind === 'error' && { error: run.ending.error };
      const position = { moves, lines, text, next, asides, run, from, to, ...error };
      reached.push(position);
      return position;
    };
    for (let index = from; index < run.events.length; index++) {
      const event = run.events[index];
      if (event?.kind !== 'input') continue;
      const role = await roleAt(run, index, { moves, lines, runWith });
      if (typeof role === 'string') return stop(index + 1, role);
      if (role.answer === null || asides.length === MOST_ASIDES_IN_A_ROW) {
        return stop(index + 1, 'over');
      }
      asides.push(index);
      lines = [...lines, role.answer];
      if (event.answer !== role.answer) run = await runWith([...lines, ...later]);
    }
    return stop(run.events.length, run.ending.kind === 'error' ? 'error' : 'over');
  }

  async function play(at: Position<Kind>, moves: readonly Move<Kind>[]): Promise<Position<Kind>[]> {
    const positions: Position<Kind>[] = [];
    const typed = moves.map((move) => move.typed);
    for (const [index, move] of moves.entries()) {
      if (at.next !== move.kind) break;
      const run = index > 0 ? at.run : await runsOf(at.run.script)([...at.lines, ...typed]);
      const made = { moves: [...at.moves, move], lines: [...at.lines, move.typed] };
      at = await readOn({ run, from: at.to, ...made }, typed.slice(index + 1));
      positions.push(at);
    }
    return positions;
  }

  return {
    reached,
    play,
    start: async (setup) =>
      readOn({ run: await runsOf(setup)([]), from: 0, moves: [], lines: [] }, []),
    runWith: ({ run }, lines) => runsOf(run.script)(lines),
    async couldStop({ run, asides, lines, from }) {
      for (const [count, index] of asides.entries()) {
        const before = lines.slice(0, count - asides.length);
        const shown = printedText(run.events.slice(from, index + 1));
        for (const line of new Set([...NOES, ...offeredAnswers(shown)])) {
          // A second line gets past a last "Press Enter".
          if ((await runsOf(run.script)([...before, line, ''])).ending.kind === 'finished')
            return true;
        }
      }
      return false;
    },
    async follow(run) {
      const moves: Move<Kind>[] = [];
      const lines: string[] = [];
      for (const [index, event] of run.events.entries()) {
        if (event.kind !== 'input') continue;
        const role = await roleAt(run, index, { moves, lines, runWith: runsOf(run.script) });
        if (event.answer === null)
          return { moves, next: typeof role === 'string' ? role : 'aside' };
        if (typeof role === 'string') moves.push({ kind: role, typed: event.answer });
        lines.push(event.answer);
      }
      return { moves, next: 'over' };
    },
  };
}
