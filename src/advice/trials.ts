import type { Assignment } from '../checker/assignment.ts';
import { checkProgram } from '../checker/check-program.ts';
import type { CheckContext, Report } from '../checker/report.ts';
import { codeOf, linesOf } from '../python/program.ts';
import type { Program, RunPython, RunRequest, RunResult, Script } from '../python/protocol.ts';
import { haltOf } from '../python/results.ts';
import { eventsOf } from '../python/transcript.ts';
import { filesAfter, programAfter, type Chain } from './chain.ts';
import { breakdownIn } from './breakdown.ts';

/** In runs that do nothing. Each of these takes as long as one more such run. */
const BUDGET = 9_000;
const WORTH_A_RUN = { steps: 400, events: 9, calls: 6, linesCompiled: 10, editsProposed: 6 };
const RUNS_FOR_A_PROPOSAL = 40;

/** An edit that takes many more steps than the program did is taken for an endless loop. */
const STEPS = {
  times: 3,
  spare: 500,
  wholeGame: 2_000,
  wholeCheck: 10_000,
  unchanged: 100_000,
  lineOfData: 4,
};

function costOf(result: RunResult): number {
  const halt = haltOf(result);
  // An edit that had to be killed has cost seconds, and one that filled the memory nearly so.
  if (halt && result.steps === 0) return BUDGET;
  if (halt?.kind === 'runaway' && halt.limit === 'memory') return BUDGET / 10;
  const { steps, events, calls } = WORTH_A_RUN;
  return 1 + result.steps / steps + eventsOf(result).length / events + result.calls.length / calls;
}

/** Runs and checks changed copies of one program, and counts what that costs. */
export class Trials {
  readonly program: Program;
  readonly context: CheckContext;
  #spent = 0;
  /** The most steps that a run of the student's own program needs. */
  #steps: number;

  constructor(program: Program, context: CheckContext) {
    this.program = program;
    this.context = context;
    // A program that broke early may have yet to read its files.
    const code = codeOf(program).toLowerCase();
    this.#steps = Object.entries({ ...context.files, ...program.files })
      .filter(([name]) => !name.endsWith('.py') && code.includes(name.toLowerCase()))
      .reduce((steps, [, text]) => steps + text.split('\n').length * STEPS.lineOfData, 0);
  }

  get shareSpent(): number {
    return Math.min(this.#spent / BUDGET, 1);
  }

  countProposing(edits: number): void {
    this.#spent += RUNS_FOR_A_PROPOSAL + edits / WORTH_A_RUN.editsProposed;
  }

  /** Allows later trials as many steps as this run took, and more. */
  allowFor(result: RunResult): void {
    const each = result.steps / Math.max(result.calls.length, 1);
    const isEndless = [result, ...result.calls].some(
      ({ ending }) => ending.kind === 'error' && ending.error.type === 'RecursionError',
    );
    const taken = isEndless || haltOf(result) ? 0 : Math.ceil(each * STEPS.times);
    const toCome = breakdownIn(result) && result.calls.length === 0 ? STEPS.wholeGame : 0;
    this.#steps = Math.max(this.#steps, taken + toCome);
  }

  /** What each chain does with each script. */
  async run(
    chains: readonly Chain[],
    scripts: readonly (Script & Pick<RunRequest, 'trace'>)[],
  ): Promise<RunResult[][]> {
    const requests = chains.flatMap((chain) => {
      const trial = filesAfter(this.program, chain);
      const stepBudget = this.#steps + (chain.length > 0 ? STEPS.spare : STEPS.wholeCheck);
      return scripts.map((script) => ({ files: this.context.files, ...script, trial, stepBudget }));
    });
    const results = await this.#send(requests);
    return chains.map(() => results.splice(0, scripts.length));
  }

  countCompiling(chains: readonly Chain[]): void {
    const lines = linesOf(this.program, chains[0]?.[0]?.file).length;
    this.#spent += (chains.length * lines) / WORTH_A_RUN.linesCompiled;
  }

  /** As `checkProgram`. `through` can alter or overhear the check's runs. */
  check(
    assignment: Assignment,
    chain: Chain,
    gates: readonly string[],
    through = (run: RunPython): RunPython => run,
  ): Promise<Report> {
    const trial = filesAfter(this.program, chain);
    const stepBudget = this.#steps + (chain.length > 0 ? STEPS.wholeCheck : STEPS.unchanged);
    const run: RunPython = (requests) =>
      this.#send(requests.map((request) => ({ ...request, trial, stepBudget })));
    const context = { ...this.context, run: through(run) };
    return checkProgram(assignment, programAfter(this.program, chain), context, gates);
  }

  async #send(requests: readonly Omit<RunRequest, 'program'>[]): Promise<RunResult[]> {
    if (requests.length === 0) return [];
    const { program } = this;
    const results = await this.context.run(requests.map((request) => ({ ...request, program })));
    for (const result of results) this.#spent += costOf(result);
    return results;
  }
}
