import { slipsOf } from '../advice/slips/report-slips.ts';
import { describeSlip } from '../advice/slips/slip.ts';
import type { Evidence, Fault, Mend, Report } from '../checker/report.ts';
import { describePlace } from '../python/place.ts';
import { lineAt } from '../python/program.ts';
import type { Program } from '../python/protocol.ts';
import { shownText } from '../python/transcript.ts';
import { isGuess } from './mark.ts';

const OUTPUT_LINES_SHOWN = 12;
const LONGEST_LINE = 200;
const MOST_LINES_RUN = 12;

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

function describeChange({ change }: Mend, program: Program): string[] {
  return [
    `This change at ${describePlace(program, change)} was tried, and it cures the fault:`,
    ...quote(change.removed.join('\n'), '-'),
    ...quote(change.added.join('\n'), '+'),
  ];
}

function describeLinesRun({ linesRun = [], proved }: Fault, program: Program): string[] {
  const places = [...new Set(linesRun.map((place) => describePlace(program, place)))];
  if (proved || places.length === 0) return [];
  const list = places
    .slice(-MOST_LINES_RUN)
    .join('; ')
    .replaceAll(/(^|; )line /g, (_, gap) => (gap ? ', ' : ''));
  return [`The last lines that ran in that turn: ${list}.`];
}

/** A line for each slip that reading finds. They come before the faults, and fail no check. */
export function describeSlips(program: Program, report: Report): string[] {
  return slipsOf(program, report).map(
    (slip) => `Hint for ${describePlace(program, slip)}: ${describeSlip(slip)}`,
  );
}

/** A fault in plain lines, for the console and for feedback. The first is its heading. */
export function describeFault(fault: Fault, program: Program, showsChange: boolean): string[] {
  const { title, place, evidence, expected, cause, did, mend } = fault;
  const words = place && describePlace(program, place);
  const where = words?.replace(/^line /, 'Line ').replace(/^cell /, 'Cell ');
  const details = [
    ...describeEvidence(evidence),
    `Expected: ${expected}`,
    ...(place && (mend ?? !evidence.error)
      ? [
          isGuess(fault) ? `The fault may be at ${words}:` : `The fault is at ${words}:`,
          ...quote(lineAt(program, place).trim()),
        ]
      : []),
    ...(did ? [`What the line did: ${did}`] : []),
    ...(mend ? [`The slip: ${mend.slip}`] : cause ? [`Usual cause: ${cause}`] : []),
    ...(mend && showsChange ? describeChange(mend, program) : []),
    ...describeLinesRun(fault, program),
  ];
  return [
    where && !isGuess(fault) ? `${where}: ${title}` : title,
    ...details.map((line) => `  ${line}`),
  ];
}
