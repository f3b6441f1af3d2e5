import type { Assignment, Part } from '../../checker/assignment.ts';
import {
  CannotJudge,
  failed,
  findingOf,
  mistakeBehind,
  PASS,
  unchecked,
  worstOf,
  type Finding,
} from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { whatIsLacking } from '../../python/explain-error.ts';
import type { CallResult } from '../../python/protocol.ts';
import { faultOf } from './case-fault.ts';
import { LOAD_ONLY, runsFor, type CaseCheck, type Cases } from './case.ts';
import { diagnose, isSameValue, kindsSaid, type Tried } from './diagnose.ts';
import { gistOf, printedWords, turnsOf } from './wording.ts';

const NONE = { type: 'NoneType', repr: 'None', json: null };

function judgeCase(check: CaseCheck, tried: Tried, phrases: Cases['phrases']): Finding {
  const { ending, run, wanted, turns } = tried;
  const error = ending.kind === 'error' ? ending.error : undefined;
  const unloaded = run.ending.kind === 'error' && !(wanted.code && error?.place !== null);
  const stopper = unloaded && run.ending.kind === 'error' ? run.ending.error : error;
  const lacking = stopper && whatIsLacking(stopper);
  if (lacking) throw new CannotJudge(lacking);
  if (stopper && unloaded && (wanted.code ?? turns.length === 1)) {
    const evidence = {
      events: run.events,
      error: stopper,
      replay: { ...LOAD_ONLY, calls: wanted.code ? [] : undefined },
    };
    return failed(
      { ...mistakeBehind(stopper), expected: 'The file should load without an error.' },
      evidence,
    );
  }
  const diagnosis = diagnose(tried, phrases);
  if (diagnosis) return faultOf(check, tried, diagnosis);
  const unread = turns.findIndex((turn, index) => {
    const kind = wanted.replies?.[index]?.kind;
    return kind && kindsSaid(turn, phrases).join() !== kind;
  });
  const kind = wanted.replies?.[unread]?.kind;
  return kind
    ? unchecked(
        `The checker cannot tell whether “${turns[unread]?.text.trim().replace(/\s+/g, ' ').slice(0, 80)}” means “${kind}”.`,
      )
    : PASS;
}

/** Replies that the solution tells apart must differ here too. */
function judgeTogether(check: CaseCheck, all: readonly Tried[]): Finding {
  const seen = new Map<string, { words: string; typed: string }>();
  for (const tried of all) {
    for (const [index, turn] of tried.turns.entries()) {
      const { words, numbers = [] } = tried.wanted.replies?.[index] ?? {};
      // An opening is a reply only where nothing is typed, to the call itself.
      const typed = turn.typed ?? (tried.turns.length === 1 ? tried.wanted.code : undefined);
      if (!words || typed === undefined) continue;
      // A counter that moves in one reply and not in the other tells them apart without words.
      const gist = `${numbers.length > 0} ${gistOf(turn)}`;
      const twin = seen.get(gist);
      if (twin && twin.words !== words)
        return faultOf(check, tried, {
          kind: 'same-reply',
          turn: index,
          values: { other: twin.typed },
        });
      seen.set(gist, { words, typed });
    }
  }
  return PASS;
}

const sizeOf = ({ wanted: { code = '', lines = [] } }: Tried): number =>
  code.length + lines.join('    ').length;

async function judgeCheck(
  runner: Runner,
  check: CaseCheck,
  { phrases, files }: Cases,
): Promise<Finding> {
  const withData = Object.keys(files).length > 0 && { files: { ...runner.files, ...files } };
  const runs = await Promise.all(
    runsFor(check.cases, check.isNamed).map(async ({ script, cases }) => {
      const run = await runner.run({ ...script, ...withData });
      return cases.map((wanted, index): Tried => {
        const { events, ending, value } = run.calls[index] ?? { ...run, value: null };
        return { wanted, events, ending, value, turns: turnsOf(events), run, index };
      });
    }),
  );
  // The smallest case that fails is the easiest to follow.
  const all = runs.flat().sort((a, b) => sizeOf(a) - sizeOf(b));
  const findings = await Promise.all(
    all.map((each) => findingOf(() => judgeCase(check, each, phrases))),
  );
  const isBroken = findings.some(({ verdict }) => verdict === 'fail');
  return worstOf([...findings, isBroken ? PASS : judgeTogether(check, all)]) ?? PASS;
}

/** The calls one by one, so that the search can count how many an edit gets right. */
function examplesOf({ cases, isNamed }: CaseCheck): Part<Runner>['examples'] {
  return cases.flatMap(({ code, lines, picks, returns, prints, replies }) => {
    if (
      !code ||
      picks ||
      (replies && replies.length > 1) ||
      (isNamed && lines) ||
      !(returns ?? prints)
    )
      return [];
    const isRight = ({ value, events }: CallResult): boolean =>
      value !== null && (returns ? isSameValue(value, returns) : printedWords(events) === prints);
    return { call: { code, lines }, returns: returns ?? NONE, isRight };
  });
}

type Names = Pick<Assignment, 'id' | 'title' | 'fileName'>;

export function casesAssignment(names: Names, cases: Cases): Assignment<Runner> {
  const assignmentWith = (checks: readonly CaseCheck[]): Assignment<Runner> => ({
    id: names.id,
    title: names.title,
    fileName: names.fileName,
    files: cases.files,
    prepare: (runner) => runner,
    checks: checks.map((check) => ({
      id: check.id,
      label: check.label,
      points: check.points,
      parts: [
        {
          id: 'cases',
          examples: examplesOf(check),
          judge: (runner) => judgeCheck(runner, check, cases),
        },
      ],
    })),
  });
  const spare = cases.checks.map((check) => ({ ...check, isNamed: false, cases: check.spare }));
  return { ...assignmentWith(cases.checks), spare: assignmentWith(spare) };
}
