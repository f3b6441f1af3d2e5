import { textAfter } from '../advice/mend.ts';
import type { Fault, Verdict } from '../checker/report.ts';
import { count } from '../dialogue/wording.ts';
import { describeFault, describeSlips } from '../marking/describe-fault.ts';
import { placeOf, remarksOn, type Mark } from '../marking/mark.ts';
import { doubtAbout, pointsOf, type Scheme } from '../marking/points.ts';
import { sameAs, type Same } from '../marking/same-programs.ts';
import { labelOf } from '../marking/submission.ts';
import { placeAsWritten } from '../python/place.ts';
import type { Program } from '../python/protocol.ts';

const OFFER_PLAY_ONLY =
  'To judge it by how it plays, without the skeleton’s functions, add --play-only.';

function doubtsAbout(mark: Mark): string[] {
  return [doubtAbout(mark) ?? []].flat();
}

/** The verdict, the slips, the first fault in full, and a line for each other remark. */
export function describeMark(mark: Mark, showsChange: boolean, offersPlayOnly: boolean): string[] {
  const { submission, report } = mark;
  const fault = report?.faults[0];
  const lacksSkeleton = report?.faults.some(({ isSkeleton }) => isSkeleton);
  const details = [
    ...doubtsAbout(mark),
    ...(report && submission.program ? describeSlips(submission.program, report) : []),
    ...(fault && submission.program ? describeFault(fault, submission.program, showsChange) : []),
    ...remarksOn(mark).filter((remark) => remark !== fault?.title),
    ...(lacksSkeleton && offersPlayOnly ? [OFFER_PLAY_ONLY] : []),
  ];
  const lines = [
    `${report?.verdict.toUpperCase()} ${submission.path}`,
    ...details.map((line) => `  ${line}`),
  ];
  return lines.map((line) => line.replaceAll('\n', '\\n'));
}

export function describeSame(same: Same): string[] {
  return [...new Set(same.values())].map((group) => {
    const names = group.map(({ submission }) => labelOf(submission)).join(', ');
    return `The same program, apart from comments, layout and variable names: ${names}.`;
  });
}

export function describeTotals(marks: readonly Mark[]): string {
  const total = (verdict: Verdict): string =>
    `${marks.filter(({ report }) => report?.verdict === verdict).length} ${verdict}`;
  return `${count(marks.length, 'file')}: ${total('pass')}, ${total('fail')}, ${total('unchecked')}.`;
}

function faultAsJson(fault: Fault, program: Program | null, showsChange: boolean): object {
  const { check, title, proved, mend } = fault;
  const place = placeOf(fault);
  // Only a notebook's code is kept, and saving that in its place would lose the rest.
  const change = showsChange && !/\.ipynb$/i.test(mend?.change.file ?? '') && mend?.change;
  return {
    check,
    title,
    ...(program && place ? placeAsWritten(program, place) : { file: program?.entry, line: null }),
    proved,
    change: program && change ? { file: change.file, text: textAfter(program, change) } : null,
  };
}

/** Public: these are the keys of `check --json`. */
export function markAsJson(
  mark: Mark,
  scheme: Scheme,
  same: Same,
  showsChange: boolean,
): Record<string, unknown> {
  const { submission, report } = mark;
  const { program } = submission;
  return {
    file: submission.path,
    student: submission.student,
    verdict: report?.verdict,
    checks: Object.fromEntries(report?.checks.map(({ id, verdict }) => [id, verdict]) ?? []),
    missesAllowed: report?.missesAllowed,
    remarks: [...doubtsAbout(mark), ...remarksOn(mark)],
    id: submission.id,
    late: submission.late,
    points: pointsOf(mark, scheme),
    sameAs: sameAs(mark, same),
    faults: report?.faults.map((fault) => faultAsJson(fault, program, showsChange)),
  };
}
