// Plays a program that it has never seen, and never changes it. Python cannot pause, so each script
// runs from the top, with the lines that the questions are hoped to take.
import type { Run, Runner } from '../../checker/runner.ts';
import type { Script, Watch } from '../../python/protocol.ts';
import { printedText } from '../../python/transcript.ts';
import { NAMES, NOES, offeredAnswers } from './asides.ts';
import type { Move, Path, Position, Secret } from './position.ts';
import { askedAt, promptAt, type Known, type Question, type Role } from './question.ts';

/** More than this in a row are going round in a circle. */
const MOST_ASIDES_IN_A_ROW = 8;

type Setup = Pick<Script, 'seed' | 'files'>;

/** All that the player knows about one game. */
export interface Guide<Kind extends string> {
  /** What a new question is for. */
  readonly roleOf: (question: Question<Kind>) => Promise<Role<Kind>>;
  /** Questions with one key have one role. Left out, a key is the site and the prompt. */
  readonly keyOf?: (site: string, path: Path<Kind>, run: Run, index: number) => string;
  /** The event at which the game is over though no question tells, if there is one. */
  readonly endIn?: (run: Run, path: Path<Kind>) => number | undefined;
  /** What to observe in each run. Left out, that is the words in the program's variables. */
  readonly watch?: () => Watch;
}

export class Player<Kind extends string> {
  readonly runner: Runner;
  /** Every position so far. */
  readonly reached: Position<Kind>[] = [];
  readonly #guide: Guide<Kind>;
  readonly #roles = new Map<string, Promise<Role<Kind>>>();
  readonly #known: Known<Kind>[] = [];

  constructor(runner: Runner, guide: Guide<Kind>) {
    this.runner = runner;
    this.#guide = guide;
  }

  /** Starts the program, types any lines given, and goes on to one of the game's own questions. */
  async start(setup: Setup, lines: readonly string[] = []): Promise<Position<Kind>> {
    const isFirst = this.#roles.size === 0 && lines.length === 0;
    const run = await this.#run(setup, lines);
    const waitsAt = run.events.length - Number(run.ending.kind === 'waiting');
    const path = { moves: [], lines, from: lines.length > 0 ? waitsAt : 0 };
    const at = await this.#readOn(run, path, []);
    if (!isFirst || !at.error || !(await this.#reconsider(at))) return at;
    this.reached.splice(this.reached.indexOf(at), 1);
    return this.#readOn(run, path, []);
  }

  /** The position after each move, for as long as the program asks what the next move answers. */
  async play(at: Position<Kind>, moves: readonly Move<Kind>[]): Promise<Position<Kind>[]> {
    const positions: Position<Kind>[] = [];
    const typed = moves.map((move) => move.typed);
    for (const [index, move] of moves.entries()) {
      if (at.next !== move.kind) break;
      const later = typed.slice(index + 1);
      const path = {
        moves: [...at.moves, move],
        lines: [...at.lines, move.typed],
        from: at.to,
        before: at,
        secret: at.secret && { ...at.secret, guesses: [...at.secret.guesses, move.typed] },
      };
      const run = index > 0 ? at.run : await this.#runOn(at.run, path, later);
      at = await this.#readOn(run, path, later);
      positions.push(at);
    }
    return positions;
  }

  /** The run that gets these lines in this position's game. Left out, it waits at the position. */
  runWith(at: Position<Kind>, lines = at.lines): Promise<Run> {
    return this.#run(at.run.script, lines);
  }

  /** The role of the questions with this key, if one has been met. */
  roleUnder(key: string): Promise<Role<Kind>> | undefined {
    return this.#roles.get(key);
  }

  /** Whether some answer to one of the asides that led here would have ended the program. */
  async couldStop(at: Position<Kind>): Promise<boolean> {
    const { run, asides, lines, from } = at;
    for (const [count, index] of asides.entries()) {
      const before = lines.slice(0, count - asides.length);
      const shown = printedText(run.events.slice(from, index + 1));
      for (const line of new Set([...NOES, ...offeredAnswers(shown)])) {
        // A second line gets past a last "Press Enter".
        const { ending } = await this.runWith(at, [...before, line, '']);
        if (ending.kind === 'finished') return true;
      }
    }
    return false;
  }

  /** Reads a run that someone else played: their moves, and the question that it waits at. */
  async follow(run: Run): Promise<{ moves: Move<Kind>[]; next: Kind | 'aside' | 'over' }> {
    const moves: Move<Kind>[] = [];
    const lines: string[] = [];
    for (const [index, event] of run.events.entries()) {
      if (event.kind !== 'input') continue;
      const role = await this.#roleAt(run, index, { moves, lines, from: 0 });
      if (event.answer === null) return { moves, next: typeof role === 'string' ? role : 'aside' };
      if (typeof role === 'string') moves.push({ kind: role, typed: event.answer });
      lines.push(event.answer);
    }
    return { moves, next: 'over' };
  }

  #run({ seed, files }: Setup, lines: readonly string[], secret?: Secret): Promise<Run> {
    const watch = this.#guide.watch?.() ?? { heldWords: true };
    const game = secret && { word: secret.word, guesses: secret.guesses };
    return this.runner.run({ seed, lines, watch, ...(files && { files }) }, game);
  }

  #runOn({ script }: Run, { lines, secret }: Path<Kind>, later: readonly string[]): Promise<Run> {
    const guessed = secret && { ...secret, guesses: [...secret.guesses, ...later] };
    return this.#run(script, [...lines, ...later], guessed);
  }

  /** `later` are the lines that the run was given in the hope that no aside would come first. */
  async #readOn(run: Run, path: Path<Kind>, later: readonly string[]): Promise<Position<Kind>> {
    const asides: number[] = [];
    const end = (): number => this.#guide.endIn?.(run, path) ?? run.events.length;
    const stop = (to: number, next: Position<Kind>['next']): Position<Kind> => {
      const text = printedText(run.events.slice(path.from, to));
      const error = next === 'error' && run.ending.kind === 'error' && { error: run.ending.error };
      const position = { ...path, text, next, asides, run, to, ...error };
      this.reached.push(position);
      return position;
    };
    for (let index = path.from; index < end(); index++) {
      if (run.events[index]?.kind !== 'input') continue;
      const role = await this.#roleAt(run, index, path);
      if (typeof role === 'string') return stop(index + 1, role);
      if (role.answer === null || asides.length === MOST_ASIDES_IN_A_ROW) {
        return stop(index + 1, 'over');
      }
      asides.push(index);
      path = { ...path, lines: [...path.lines, role.answer] };
      run = await this.#runOn(run, path, later);
    }
    const hasBroken = run.ending.kind === 'error' && end() === run.events.length;
    return stop(end(), hasBroken ? 'error' : 'over');
  }

  #keyAt(run: Run, index: number, path: Path<Kind>): string {
    const event = run.events[index];
    const site = event?.kind === 'input' ? event.site : '';
    return this.#guide.keyOf?.(site, path, run, index) ?? `${site} ${promptAt(run, index)}`;
  }

  #roleAt(run: Run, index: number, path: Path<Kind>): Promise<Role<Kind>> {
    const key = this.#keyAt(run, index, path);
    const role = this.#roles.get(key) ?? this.#learn(run, index, path);
    this.#roles.set(key, role);
    return role;
  }

  async #learn(run: Run, index: number, path: Path<Kind>): Promise<Role<Kind>> {
    const asked = askedAt(run, index);
    const role = await this.#guide.roleOf({
      ...path,
      ...asked,
      known: this.#known,
      runWith: (lines, secret) => this.#run(run.script, lines, secret),
    });
    // The next player's name is asked for in the same words, and needs another answer.
    const isName = typeof role !== 'string' && NAMES.includes(role.answer ?? '');
    if (!isName) this.#known.push({ ...asked, role });
    return role;
  }

  /** A question that takes any answer may have needed a better one. Says whether one was found. */
  async #reconsider(at: Position<Kind>): Promise<boolean> {
    const sitesIn = ({ events }: Run): string[] =>
      events.flatMap((event) => (event.kind === 'input' ? event.site : []));
    const asked = sitesIn(at.run);
    const goesFurther = (run: Run): boolean => {
      const sites = sitesIn(run);
      const isSameWay = asked.every((site, count) => site === sites[count]);
      return run.ending.kind === 'waiting' && isSameWay && new Set(sites).size > asked.length;
    };
    for (const [count, index] of at.asides.slice(0, -1).entries()) {
      const shown = printedText(at.run.events.slice(0, index + 1));
      const answers = [...offeredAnswers(shown), '1', '5'];
      const runs = answers.map((answer) => this.runWith(at, at.lines.with(count, answer)));
      const answer = answers[(await Promise.all(runs)).findIndex(goesFurther)];
      if (answer === undefined) continue;
      this.#roles.set(this.#keyAt(at.run, index, at), Promise.resolve({ answer }));
      return true;
    }
    return false;
  }
}
