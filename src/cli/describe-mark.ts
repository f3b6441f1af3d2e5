import { type Evidence, type Fault, type Verdict } from '../checker/report.ts';
import { count } from '../dialogue/wording.ts';
import { remarksOn } from '../marking/mark-sheet.ts';
import type { Mark } from '../marking/submission.ts';
import { shownText } from '../python/transcript.ts';

const OUTPUT_LINES_SHOWN = 12;
const LONGEST_OUTPUT_LINE = 200;

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Behind a bar, so that a program's output cannot pass for the checker's verdict. */
function quoteOutput(text: string): string[] {
  if (text.trim() === '') return [];
  const lines = text.trimEnd().split('\n').slice(-OUTPUT_LINES_SHOWN);
  return lines.map((line) => `  | ${line.slice(0, LONGEST_OUTPUT_LINE)}`);
}

function describeEvidence({ game, call, events, error }: Evidence): string[] {
  const guesses = game?.guesses.map((guess) => JSON.stringify(guess)).join(', ') || 'none';
  return [
    ...(game ? [`Word: ${game.word}. Guesses: ${guesses}.`] : []),
    ...(call ? [`Called: ${call.text}`] : []),
    ...(call?.returned ? [`Returned: ${call.returned}`] : []),
    ...quoteOutput(shownText(events) + (error?.traceback ?? '')),
  ];
}

function describeFault({ title, place, evidence, expected, cause }: Fault): string[] {
  return [
    place ? `Line ${place.line}: ${title}` : title,
    ...indent([
      ...describeEvidence(evidence),
      `Expected: ${expected}`,
      ...(cause ? [`Usual cause: ${cause}`] : []),
    ]),
  ];
}

/** The verdict, the first fault in full, and a line for each other remark. */
export function describeMark(mark: Mark): string[] {
  const { submission, report } = mark;
  const [fault] = report.faults;
  const remarks = remarksOn(mark).filter((remark) => remark !== fault?.title);
  const details = [...(fault ? describeFault(fault) : []), ...remarks];
  const lines = [`${report.verdict.toUpperCase()} ${submission.path}`, ...indent(details)];
  return lines.map((line) => line.replaceAll('\n', '\\n'));
}

export function describeTotals(marks: readonly Mark[]): string {
  const total = (verdict: Verdict): string =>
    `${marks.filter(({ report }) => report.verdict === verdict).length} ${verdict}`;
  return `${count(marks.length, 'file')}: ${total('pass')}, ${total('fail')}, ${total('unchecked')}.`;
}

/** Public: these are the keys of `check --json`. */
export function markAsJson(mark: Mark): Record<string, unknown> {
  const { submission, report } = mark;
  return {
    file: submission.path,
    student: submission.student,
    verdict: report.verdict,
    checks: Object.fromEntries(report.checks.map(({ id, verdict }) => [id, verdict])),
    missesAllowed: report.missesAllowed,
    remarks: remarksOn(mark),
    faults: report.faults.map(({ check, title, place, proved }) => ({
      check,
      title,
      file: place?.file ?? null,
      line: place?.line ?? null,
      proved,
    })),
  };
}
