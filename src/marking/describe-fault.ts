import { describeRest } from '../advice/mend.ts';
import { slipsOf } from '../advice/slips/report-slips.ts';
import { describeSlip } from '../advice/slips/slip.ts';
import type { Evidence, Fault, Mend, Report } from '../checker/report.ts';
import { describePlace } from '../python/place.ts';
import { lineAt } from '../python/program.ts';
import type { Program } from '../python/protocol.ts';
import { shownText } from '../python/transcript.ts';
import { placeOf } from './mark.ts';

const OUTPUT_LINES_SHOWN = 12;
const LONGEST_LINE = 200;

/** Behind a bar, so that a program's text cannot pass for the checker's verdict. */
function quote(text: string, bar = '|'): string[] {
  if (text.trim() === '') return [];
  const lines = text.trimEnd().split('\n').slice(-OUTPUT_LINES_SHOWN);
  return lines.map((line) => `  ${bar} ${line.slice(0, LONGEST_LINE)}`);
}

function describeEvidence({ game, call, events, error }: Evidence): string[] {
  const typed = game?.guesses.map((guess) => JSON.stringify(guess)).join(', ') || 'nothing';
  return [
    ...(game ? [`Word: ${game.word}. Typed: ${typed}.`] : []),
    ...(call ? [`Called: ${call.text}`] : []),
    ...(call?.returned ? [`Returned: ${call.returned}`] : []),
    ...quote(shownText(events) + (error?.traceback ?? '')),
  ];
}

function describeChange(mend: Mend, program: Program): string[] {
  const { change } = mend;
  const rest = describeRest(mend);
  return [
    `This change at ${describePlace(program, change)} was tried, and it ${rest ? 'helps' : 'cures the fault'}:`,
    ...quote(change.removed.join('\n'), '-'),
    ...quote(change.added.join('\n'), '+'),
    ...(rest ? [rest] : []),
  ];
}

/** A traceback has already shown the line of an error. */
function describeWhere(fault: Fault, program: Program): string[] {
  const { basis, within, mend, evidence } = fault;
  const place = placeOf(fault);
  if (!place) return within ? [`No line is named. Look at ${within}.`] : [];
  const where = describePlace(program, place);
  const line = quote(lineAt(program, place).trim());
  if (basis === 'unwritten')
    return [`Something is not written yet. It belongs at ${where}:`, ...line];
  if (basis === 'slip') return [`Start with the mistake at ${where}:`, ...line];
  return mend || !evidence.error ? [`The fault is at ${where}:`, ...line] : [];
}

/** A line for each slip that reading finds. They come before the faults, and fail no check. */
export function describeSlips(program: Program, report: Report): string[] {
  return slipsOf(program, report).map(
    (slip) => `Hint for ${describePlace(program, slip)}: ${describeSlip(slip)}`,
  );
}

/** A fault in plain lines, for the console and for feedback. The first is its heading. */
export function describeFault(fault: Fault, program: Program, showsChange: boolean): string[] {
  const { title, evidence, expected, cause, did, mend, remark } = fault;
  const place = placeOf(fault);
  const words = place && describePlace(program, place);
  const where = words?.replace(/^line /, 'Line ').replace(/^cell /, 'Cell ');
  const details = [
    ...describeEvidence(evidence),
    `Expected: ${expected}`,
    ...describeWhere(fault, program),
    ...(remark ? [remark] : []),
    ...(did ? [`What the line did: ${did}`] : []),
    ...(mend ? [`The slip: ${mend.slip}`] : cause ? [`Usual cause: ${cause}`] : []),
    ...(mend && showsChange ? describeChange(mend, program) : []),
  ];
  return [where ? `${where}: ${title}` : title, ...details.map((line) => `  ${line}`)];
}
