// Reads a trace of the failing game: which lines ran, and what one of them did.
import type { Evidence } from '../checker/report.ts';
import { quotable } from '../dialogue/quotable.ts';
import { linesOf } from '../python/program.ts';
import type { Place, Program, RunResult, TraceStep, Variable } from '../python/protocol.ts';
import { answersIn, eventsOf, shownText } from '../python/transcript.ts';
import { breakdownIn } from './breakdown.ts';

const MOST_VALUES = 3;
const LIST = new Intl.ListFormat('en-GB');

const isAt = (one: Place, other: Place | null): boolean =>
  one.line === other?.line && one.file === other.file;

/** The first event after the move that went wrong. A pause or "Play again?" may be answered later. */
export function startOfTurn({ events }: RunResult, evidence: Evidence): number {
  const starts = events.flatMap((event, index) => (answersIn([event]).length > 0 ? index + 1 : []));
  const opensWithMove = answersIn(evidence.events.slice(0, 1)).length > 0;
  return starts.at(opensWithMove ? -answersIn(evidence.events).length : -1) ?? 0;
}

/** The steps of the last call, or else those from the event at `start` on. */
export function stepsOfTurn(traced: RunResult, start: number): readonly TraceStep[] {
  const steps = traced.trace?.steps ?? [];
  if (traced.calls.length > 0) return steps.slice(steps.findLastIndex(isAtTopLevel) + 1);
  const first = steps.findIndex(({ eventCount }) => eventCount >= start);
  // The turn starts on the line that asked for it.
  return first < 0 ? [] : steps.slice(Math.max(first - 1, 0));
}

function isAtTopLevel({ functionName }: TraceStep): boolean {
  return functionName === '<module>';
}

function valuesOf({ locals, globals }: TraceStep, names: readonly string[]): Variable[] {
  return names.flatMap((name) => [...locals, ...globals].find((each) => each.name === name) ?? []);
}

function describeValue({ name, repr }: Variable): string {
  return `\`${name}\` was \`${quotable(repr)}\``;
}

/** Whether the line after a test is one of those under it. Undefined for any other line. */
function wasTrue(lines: readonly string[], line: number, next: number): boolean | undefined {
  const margin = /^(\s*)(?:if|elif|while)\b[^#]*:\s*(?:#.*)?$/.exec(lines[line - 1] ?? '')?.[1];
  if (margin === undefined) return undefined;
  const isUnder = (text: string): boolean =>
    /^\s*(#|$)/.test(text) || text.search(/\S/) > margin.length;
  return next > line && lines.slice(line, next).every(isUnder);
}

/** What this line did in the failing game, in whole sentences. */
export function describeLine(
  program: Program,
  place: Place,
  traced: RunResult,
): string | undefined {
  const lines = linesOf(program, place.file);
  const code = (lines[place.line - 1] ?? '').replaceAll(/(?<!f)(['"]).*?\1|#.*/g, '');
  const steps = traced.trace?.steps ?? [];
  const step = steps.findLast((each) => isAt(each.place, place));
  if (!traced.trace || traced.trace.isCutShort || steps.length === 0) return undefined;
  if (!step) {
    // Python reports no step for a comment, a declaration or a bare `else`.
    const hasStep = /^\s*(?!else\b|global\b|try\b)\w+[^,]*$/.test(code);
    // A line can cause an error before it is reached, as one that makes a variable local does.
    return hasStep && !breakdownIn(traced)
      ? 'Python did not reach this line during this check.'
      : undefined;
  }

  const names = [...new Set(code.match(/[\p{L}_][\p{L}\d_]*/gu))];
  const before = valuesOf(step, names).slice(0, MOST_VALUES);
  const values = before.map(describeValue);
  const sentences =
    values.length > 0 ? [`The last time this line ran, ${LIST.format(values)}.`] : [];

  const later = steps.slice(steps.lastIndexOf(step) + 1);
  const next = later.find(({ functionName }) => functionName === step.functionName);
  const printed = eventsOf(traced)
    .slice(step.eventCount, next?.eventCount)
    .filter((event) => event.kind === 'output' && isAt(place, event.place));
  const shown = shownText(printed).trim();
  if (shown) sentences.push(`It printed \`${quotable(shown)}\`.`);
  if (!next || /^\s*(return|def)\b/.test(code)) return sentences.join(' ') || undefined;

  const outcome = wasTrue(lines, place.line, next.place.line);
  if (outcome !== undefined) sentences.push(outcome ? 'The test was true.' : 'The test was false.');
  // A step further up may belong to a later call, whose variables are not this one's.
  const isSameCall = next.place.line > place.line || later[0] === next;
  const changed = (isSameCall ? valuesOf(next, names) : []).filter(
    ({ name, repr }) => valuesOf(step, [name])[0]?.repr !== repr,
  );
  if (changed.length > 0)
    sentences.push(`After this line, ${LIST.format(changed.map(describeValue))}.`);
  if (sentences.length > 0) return sentences.join(' ');
  const isNext = later[0] === next && next.place.file === place.file;
  return isNext
    ? `After this line, the program went on to \`${quotable(lines[next.place.line - 1]?.trim() ?? '')}\`.`
    : undefined;
}
