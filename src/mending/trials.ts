import type { Assignment } from '../checker/assignment.ts';
import { checkProgram } from '../checker/check-program.ts';
import type { CheckContext, Report } from '../checker/report.ts';
import { codeOf, linesOf } from '../python/program.ts';
import type { Program, RunRequest, RunResult } from '../python/protocol.ts';
import { haltOf } from '../python/results.ts';
import { eventsOf } from '../python/transcript.ts';
import { editedFile, type Edit } from './edits.ts';
import { breakdownIn, type Witness } from './witnesses.ts';

/** In runs that do nothing. Each of these takes as long as one more such run. */
const BUDGET = 6_000;
const WORTH_A_RUN = { steps: 600, events: 25, calls: 4, linesCompiled: 35 };

/** An edit that takes many more steps than the program did is taken for an endless loop. */
const STEPS = { times: 3, spare: 300, wholeGame: 2_000, wholeCheck: 10_000, lineOfData: 10 };

function costOf(result: RunResult): number {
  // An edit that had to be killed has cost seconds, and a new interpreter.
  if (result.steps === 0 && haltOf(result)) return BUDGET;
  const { steps, events, calls } = WORTH_A_RUN;
  return 1 + result.steps / steps + eventsOf(result).length / events + result.calls.length / calls;
}

/** Runs and checks edited copies of one program, and counts what that costs. */
export class Trials {
  #spent = 0;
  readonly #program: Program;
  readonly #context: CheckContext;

  constructor(program: Program, context: CheckContext) {
    this.#program = program;
    this.#context = context;
  }

  get shareSpent(): number {
    return Math.min(this.#spent / BUDGET, 1);
  }

  /** What each edit does in place of each witness. */
  async run(edits: readonly Edit[], witnesses: readonly Witness[]): Promise<RunResult[][]> {
    const requests = witnesses.map((witness) => ({
      ...witness.request,
      stepBudget: this.#stepsFor(witness),
    }));
    const results = await this.#send(
      edits.flatMap((edit) => {
        const trial = editedFile(this.#program, edit);
        return requests.map((request) => ({ ...request, trial }));
      }),
    );
    return edits.map(() => results.splice(0, requests.length));
  }

  countCompiling(edits: readonly Edit[]): void {
    for (const { file } of edits) {
      this.#spent += linesOf(this.#program, file).length / WORTH_A_RUN.linesCompiled;
    }
  }

  check(
    assignment: Assignment,
    edit: Edit,
    gates: readonly string[],
    like: Witness,
  ): Promise<Report> {
    const trial = editedFile(this.#program, edit);
    const edited = { ...this.#program, files: { ...this.#program.files, ...trial } };
    const stepBudget = STEPS.wholeCheck + this.#stepsFor(like);
    const run = (requests: readonly RunRequest[]): Promise<RunResult[]> =>
      this.#send(requests.map((request) => ({ ...request, trial, stepBudget })));
    return checkProgram(assignment, edited, { ...this.#context, run }, gates);
  }

  #stepsFor({ request, result }: Witness): number {
    const taken = haltOf(result) ? 0 : result.steps * STEPS.times;
    if (!breakdownIn(result)) return taken + STEPS.spare;
    // A program that broke early may have yet to read its files.
    const code = codeOf(this.#program);
    const data = Object.entries({ ...request.files, ...this.#program.files })
      .filter(([name]) => !name.endsWith('.py') && code.includes(name))
      .reduce((lines, [, text]) => lines + text.split('\n').length, 0);
    return taken + STEPS.wholeGame + data * STEPS.lineOfData;
  }

  async #send(requests: readonly RunRequest[]): Promise<RunResult[]> {
    if (requests.length === 0) return [];
    const program = this.#program;
    const results = await this.#context.run(requests.map((request) => ({ ...request, program })));
    for (const result of results) this.#spent += costOf(result);
    return results;
  }
}
