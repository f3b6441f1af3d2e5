// Makes an assignment from a teacher's files, by running her solution as a student's would be run.
import { programOf } from '../../python/program.ts';
import type { CallResult, Files, RunResult } from '../../python/protocol.ts';
import { repr } from '../../python/repr.ts';
import { refuse } from '../../words/input-error.ts';
import { CASES, LOAD_ONLY, runsFor, SOLUTION, type Case, type Cases, type Trial } from './case.ts';
import {
  describeEnding,
  placeOfEnding,
  readCasesFile,
  type Context,
  type Written,
} from './cases-file.ts';
import { deriveCalls } from './derived-calls.ts';
import { isSameValue } from './diagnose.ts';
import { printedWords, repliesOf, turnsOf, type Played } from './wording.ts';

export interface Reading {
  readonly cases: Cases;
  /** The title that cases.py gives, if it does. */
  readonly title?: string;
  /** For each check and case, what the solution printed and asked. */
  readonly transcripts: readonly (readonly CallResult['events'][])[];
}

type Outcome = CallResult & Pick<RunResult, 'picks'>;

function caseFrom({ code, lines, picks }: Trial, outcome: Outcome, isFree: boolean): Case {
  const { events, ending, value } = outcome;
  const printed = printedWords(events);
  const hasResult = value !== null && (value.type !== 'NoneType' || printed === '');
  return {
    code,
    lines,
    picks: picks?.map((pick, at) => ({ ...pick, ...outcome.picks[at] })),
    reads: turnsOf(events).length - 1,
    isAsking: ending.kind === 'waiting',
    returns: hasResult ? value : undefined,
    prints: hasResult || isFree ? undefined : printed,
  };
}

/**
 * Reads cases.py, and records what solution.py does in each case. `folder` starts their names in a
 * message. Throws an `InputError` that names the file, the line and what is allowed.
 */
export async function readCases(
  { [SOLUTION]: solution = '', [CASES]: source = '', ...data }: Files,
  course: Context,
  folder = '',
): Promise<Reading> {
  const context = { run: course.run, files: { ...course.files, ...data } };
  const { title, isFree, phrases, checks, placeOf } = await readCasesFile(
    source,
    folder + CASES,
    context,
  );
  const program = programOf(SOLUTION, solution);

  async function play<Each extends Trial>(
    trials: readonly Each[],
    isAlone: boolean,
    seed = LOAD_ONLY.seed,
  ): Promise<Map<Each, Outcome>> {
    const runs = runsFor(trials, isAlone);
    const results = await context.run(
      runs.map(({ script }) => ({ ...script, seed, program, files: context.files })),
    );
    return new Map(
      results.flatMap((result, at) => {
        const { script, cases = [] } = runs[at] ?? {};
        if (script?.calls && ['error', 'runaway'].includes(result.ending.kind))
          refuse(
            placeOfEnding(folder + SOLUTION, result.ending),
            describeEnding(result.ending),
            'Python that runs',
          );
        return cases.map((each, index) => {
          const { events, ending, value } = result.calls[index] ?? { ...result, value: null };
          return [each, { events, ending, value, picks: result.picks }] as const;
        });
      }),
    );
  }

  function verify(
    { place, code, lines, picks = [] }: Written,
    outcome: Outcome,
    again: Outcome,
  ): void {
    const { ending } = outcome;
    const what = code ?? 'the whole file';
    if (ending.kind === 'error' && ending.error.type === 'NameError' && !ending.error.place)
      refuse(
        place,
        `${what}, with ${describeEnding(ending)}`,
        `a call of a function that ${SOLUTION} defines`,
      );
    if (ending.kind !== 'finished' && (ending.kind !== 'waiting' || !lines)) {
      const inSolution = placeOfEnding(folder + SOLUTION, ending);
      const [where, found] = inSolution.endsWith(SOLUTION)
        ? [place, '']
        : [inSolution, ` (${place})`];
      refuse(
        where,
        `${what} meets ${describeEnding(ending)}${found}`,
        `cases that ${SOLUTION} runs to their end`,
      );
    }
    const unmade = picks[outcome.picks.length];
    if (unmade)
      refuse(
        place,
        `${repr(unmade.value)}, which ${SOLUTION} never picks`,
        'a value that its random.choice, randint or randrange can give',
      );
    const [one, other] = [outcome, again].map((each) => caseFrom({}, each, isFree)) as [Case, Case];
    const isSameResult =
      one.returns && other.returns
        ? isSameValue(one.returns, other.returns)
        : one.returns === other.returns;
    if (
      one.reads !== other.reads ||
      one.isAsking !== other.isAsking ||
      one.prints !== other.prints ||
      !isSameResult
    )
      refuse(
        place,
        `${what}, whose result changes from run to run`,
        'a third item that lists what random is to pick, as in (None, ["50"], [42])',
      );
  }

  const played: (Played & { outcome: Outcome })[][] = [];
  const spares: Case[][] = [];
  for (const { cases, isNamed } of checks) {
    const [first, second] = [await play(cases, isNamed), await play(cases, isNamed, 2)];
    played.push(
      cases.map((trial) => {
        const [outcome, again] = [first.get(trial), second.get(trial)] as [Outcome, Outcome];
        verify(trial, outcome, again);
        return { trial, outcome, turns: turnsOf(outcome.events), again: turnsOf(again.events) };
      }),
    );
    const calls = cases.flatMap(({ code, lines, picks }) =>
      code && !picks ? { code, lines } : [],
    );
    const derived = await play(await deriveCalls(calls, context.run), false);
    const ended = [...derived].filter(([, { ending }]) => ending.kind === 'finished');
    spares.push(ended.map(([trial, outcome]) => caseFrom(trial, outcome, isFree)));
  }

  const all = played.flat();
  const replies = repliesOf(all, phrases);
  const unsaid = Object.keys(phrases).find(
    (phrase) => !replies.flat().some(({ kind }) => kind === phrase),
  );
  if (unsaid !== undefined)
    refuse(
      placeOf('replies', unsaid),
      `"${unsaid}", which ${SOLUTION} says in no case`,
      'a phrase from one of its replies',
    );
  return {
    title,
    transcripts: played.map((cases) => cases.map(({ outcome }) => outcome.events)),
    cases: {
      phrases,
      files: data,
      checks: checks.map(({ id, points, isNamed }, at) => ({
        id,
        label: isNamed ? id : `${id === 'program' ? 'The program' : id} gives the right answers`,
        points,
        isNamed,
        cases: (played[at] ?? []).map((each) => ({
          ...caseFrom(each.trial, each.outcome, isFree),
          replies: isFree ? replies[all.indexOf(each)] : undefined,
        })),
        spare: spares[at] ?? [],
      })),
    },
  };
}
