import stripAnsi from 'strip-ansi';
import type { Panel } from './plot.ts';
import type { RunEvent, RunResult } from './protocol.ts';

/** Everything that happened, at the top level and then in each call. */
export function eventsOf({ events, calls }: RunResult): RunEvent[] {
  return [...events, ...calls.flatMap((call) => call.events)];
}

/** The program's side alone: what it printed and asked, without what was typed. */
export function printedText(events: readonly RunEvent[]): string {
  return events
    .map((event) => (event.kind === 'input' ? `${event.prompt}\n` : event.text))
    .join('');
}

/** The lines that were typed. */
export function answersIn(events: readonly RunEvent[]): string[] {
  return events.flatMap((event) => (event.kind === 'input' ? (event.answer ?? []) : []));
}

/** A stretch of what a terminal shows: the program's text, or a line typed in answer. */
interface Segment {
  readonly text: string;
  readonly isTyped: boolean;
}

const OTHER_CONTROL = /[^\P{Cc}\n\t]/gu;

/** Without colour codes, and without the start of a line that `\r` wrote over. */
function readable(text: string): string {
  return stripAnsi(text)
    .split('\n')
    .map((line) => line.split('\r').findLast((part) => part !== '') ?? '')
    .join('\n')
    .replace(OTHER_CONTROL, '');
}

export function segmentsOf(events: readonly RunEvent[]): Segment[] {
  const segments: Segment[] = [];
  // Gathered up to each answer, since one colour code can be spread over several prints.
  let printed = '';
  for (const event of events) {
    printed += event.kind === 'input' ? event.prompt : event.text;
    if (event.kind !== 'input' || event.answer === null) continue;
    segments.push(
      { text: readable(printed), isTyped: false },
      { text: readable(event.answer), isTyped: true },
    );
    printed = '\n';
  }
  return [...segments, { text: readable(printed), isTyped: false }];
}

/** The text as a terminal shows it, with what was typed. */
export function shownText(events: readonly RunEvent[]): string {
  return segmentsOf(events)
    .map(({ text }) => text)
    .join('');
}

/** The place of the first event after the last line that was typed. */
export function startOfLastTurn(events: readonly RunEvent[]): number {
  return events.findLastIndex((event) => event.kind === 'input' && event.answer !== null) + 1;
}

/** The plots that were shown, each subplot by itself. */
export function panelsIn(events: readonly RunEvent[]): Panel[] {
  return events.flatMap((event) => (event.kind === 'plot' ? event.panels : []));
}
