// Lists the edits that are worth trying on a program, the likeliest first.
import { contentOf } from '../checker/code.ts';
import { parse } from '../syntax/parse.ts';
import type { Fault } from '../checker/report.ts';
import { linesOf, modulesOf, programOf } from '../python/program.ts';
import type { Json, Place, Program, RunResult, TraceStep } from '../python/protocol.ts';
import { answersIn } from '../python/transcript.ts';
import type { Edit } from './chain.ts';
import { functionOf, type Trouble } from './proof.ts';
import { describeEdit, isSketch, type EditKind } from './sentences.ts';
import { slipsOf } from './slips/report-slips.ts';
import { describeSlip } from './slips/slip.ts';
import type { Trials } from './trials.ts';
import { stepFor } from './unwritten.ts';

/** See `Edit` in python/harness/mending/source.py. */
interface Proposal extends Omit<Edit, 'rarity' | 'sentence' | 'isSketch'> {
  readonly kind: EditKind;
  readonly names: readonly string[];
}

/** A fault, and a trace of the run that shows it. */
export interface Scene {
  readonly fault: Fault;
  readonly traced: RunResult;
  /** The steps of the turn or the call that went wrong. */
  readonly turn: readonly TraceStep[];
  /** The right answers to calls that went wrong, as Python. */
  readonly wanted: readonly string[];
}

const PROPOSER = programOf('propose.py', 'from _harness.mending import propose');
/** Edits to a longer file would use up the budget before the likely ones had been tried. */
const MOST_LINES = 600;
const MOST_NUMBERS = 4;
const LONGEST_STRING = 20;
/** A fault is likeliest under the starter's comment for the check that it fails. */
const STEP = { inside: 0.4, outside: -0.4 };
const CURE = { rarity: 0.35, cost: -0.3 };

/** The shortest and the longest value that each variable held. */
function valuesIn(steps: readonly TraceStep[]): Record<string, string[]> {
  const values = new Map<string, [string, string]>();
  for (const { name, repr } of steps.flatMap(({ globals, locals }) => [...globals, ...locals])) {
    const [short, long] = values.get(name) ?? [repr, repr];
    const isFuller = long === 'None' || (repr !== 'None' && repr.length >= long.length);
    values.set(name, [
      repr.length < short.length || repr === '0' ? repr : short,
      isFuller ? repr : long,
    ]);
  }
  return Object.fromEntries(values);
}

function leavesOf(value: Json | readonly Json[] | undefined): Json[] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [value];
  return (value instanceof Array ? value : Object.entries(value).flat()).flatMap(leavesOf);
}

/** The numbers and strings that a fault is about, which an edit may need to write. */
function literalsIn({ values, evidence: { call } }: Fault): {
  numbers: number[];
  strings: string[];
} {
  const wanted = leavesOf(values?.wanted);
  const called = parse(call?.text ?? '').filter(
    ({ kind }) => kind === 'String' || kind === 'VariableName',
  );
  const strings = [...(call ? wanted : []), ...called.map(contentOf)].filter(
    (each) => typeof each === 'string',
  );
  return {
    numbers: [...new Set(wanted.filter((each) => typeof each === 'number'))].slice(0, MOST_NUMBERS),
    strings: [...new Set(strings)].filter(({ length }) => length > 0 && length <= LONGEST_STRING),
  };
}

async function propose(program: Program, scene: Scene, trials: Trials): Promise<Proposal[]> {
  const { fault, traced, wanted } = scene;
  const files = modulesOf(program).filter((file) => linesOf(program, file).length <= MOST_LINES);
  const sources = Object.fromEntries(
    files.map((file) => [file, linesOf(program, file).join('\n')]),
  );
  const { steps = [], isCutShort } = traced.trace ?? {};
  const ran = isCutShort ? null : [...new Set(steps.map((step) => step.functionName))];
  // A fault in a function's own variables is in that function.
  const functions = fault.evidence.replay.watch?.locals ? [functionOf(fault) ?? ''] : ran;
  const clues = { ...literalsIn(fault), wanted: [...wanted], values: valuesIn(steps), functions };
  const calls = [{ code: 'propose(sources, clues)', values: { sources, clues } }];
  const [result] = await trials.context.run([{ program: PROPOSER, lines: [], seed: 0, calls }]);
  const json = result?.calls[0]?.value?.json;
  const proposals = typeof json === 'string' ? (JSON.parse(json) as Proposal[]) : [];
  trials.countProposing(proposals.length);
  return proposals;
}

/** The evident edit for each slip that reading finds. */
export function curesOfSlips(program: Program, fault: Fault): Edit[] {
  return slipsOf(program, { faults: [fault] }).flatMap((slip) => {
    const { file, line, cure } = slip;
    if (!cure) return [];
    const span = { start: cure.line, end: cure.line + cure.removed.length, added: cure.added };
    return { file, line, ...span, ...CURE, sentence: describeSlip(slip), isSketch: false };
  });
}

const keyOf = ({ file, line }: Place): string => `${line} ${file}`;

/** Edits are likelier at a slip or an error, and in the turn that went wrong, than elsewhere. */
function suspicion({ fault, traced, turn }: Scene, slips: readonly Place[]): (at: Place) => number {
  const linesIn = (steps: readonly TraceStep[]): Set<string> =>
    new Set(steps.map(({ place }) => keyOf(place)));
  const steps = traced.trace?.steps ?? [];
  const [inTurn, inGame] = [linesIn(turn), linesIn(steps)];
  const earlier = linesIn(steps.slice(0, steps.length - turn.length));
  const hasRightTurns = answersIn(traced.events).length > 1;
  const marked = new Set([...slips, fault.place ?? []].flat().map(keyOf));
  return ({ file, line }) => {
    const here = keyOf({ file, line });
    const isNear = (lines: Set<string>): boolean =>
      [line - 1, line, line + 1].some((each) => lines.has(keyOf({ file, line: each })));
    if (marked.has(here)) return 0.6;
    if (hasRightTurns && inTurn.has(here) && !earlier.has(here)) return 0.4;
    if (inGame.size === 0 || isNear(inTurn)) return 0;
    return isNear(inGame) || traced.trace?.isCutShort ? -0.3 : -0.8;
  };
}

/** Taking out the line that fails, or a wrong number, would hide the fault and mend nothing. */
function hidesFault({ kind, file, start, end }: Proposal, fault: Fault): boolean {
  const isRemoval = ['needless', 'shows', 'echo'].includes(kind);
  if (fault.isSurplus) return !isRemoval;
  if (kind === 'shows' && typeof leavesOf(fault.values?.wanted)[0] === 'number') return true;
  const place = fault.evidence.error?.place;
  return isRemoval && place?.file === file && start <= place.line && place.line < end;
}

export async function listEdits(
  program: Program,
  scene: Scene,
  { assignment, report, trials }: Trouble,
): Promise<Edit[]> {
  // An error says where it is, and a broken function can spoil any step.
  const isElsewhere = scene.fault.evidence.error ?? report.faults.some((each) => each.isSkeleton);
  const step = isElsewhere ? undefined : stepFor(program, assignment, scene.fault);
  const nearnessOf = ({ file, line }: Place): number => {
    if (!step?.code.length) return 0;
    const isInside = file === step.place.file && step.place.line <= line && line <= step.lastLine;
    return isInside ? STEP.inside : STEP.outside;
  };
  const suspicionOf = suspicion(scene, slipsOf(program, { faults: [scene.fault] }));
  return (await propose(program, scene, trials))
    .filter((proposal) => !hidesFault(proposal, scene.fault))
    .map(({ kind, names, ...edit }) => ({
      ...edit,
      rarity: edit.cost,
      cost:
        edit.cost -
        suspicionOf(edit) -
        nearnessOf(edit) -
        (isSketch(kind) && scene.fault.lacks ? 1 : 0),
      sentence: describeEdit(kind, names),
      isSketch: isSketch(kind),
    }))
    .sort((a, b) => a.cost - b.cost);
}
