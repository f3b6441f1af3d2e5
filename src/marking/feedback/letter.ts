// What one student is told, and that text as a web page or as Python comments.
import { escape } from 'html-escaper';
import type { Assignment } from '../../checker/assignment.ts';
import type { Verdict } from '../../checker/report.ts';
import { describeFault, describeSlips } from '../describe-fault.ts';
import { notesIn, verdictOn, type Mark } from '../mark.ts';
import { earned, pointsOf, totalOf, type Scheme } from '../points.ts';

export interface FeedbackContext extends Scheme {
  readonly assignment: Assignment;
  /** Whether students may see the change that mends their program. */
  readonly answers: boolean;
}

export interface Section {
  readonly heading: string;
  readonly lines: readonly string[];
}

const RESULTS: Record<Verdict, string> = {
  pass: 'passed     ',
  fail: 'FAILED     ',
  unchecked: 'not checked',
};

function describePoints(mark: Mark, scheme: Scheme): string[] {
  const { weights } = scheme;
  const points = pointsOf(mark, scheme);
  const isByHand = points !== earned(mark.report, weights);
  return [
    `${points} of ${totalOf(weights)}`,
    ...(isByHand ? ['Your marker set these points by hand.'] : []),
  ];
}

/** For a settled row. It is made from that row alone, so it can hold nothing about anyone else. */
export function letterFor(mark: Mark, context: FeedbackContext): Section[] {
  const { assignment, weights, answers } = context;
  const { submission, report, comment = '' } = mark;
  const { program, notes } = submission;
  const faults =
    program && report
      ? report.faults.flatMap((fault) => ['', ...describeFault(fault, program, answers)])
      : [];
  const checks = assignment.checks.map(({ id, label }) => {
    const verdict = verdictOn(report, id);
    return `${RESULTS[verdict]}  ${label} (${verdict === 'pass' ? weights[id] : verdict === 'fail' ? 0 : '?'} of ${weights[id]})`;
  });
  return [
    { heading: 'Points', lines: describePoints(mark, context) },
    { heading: 'Your marker’s comment', lines: comment.trim() ? [comment.trim()] : [] },
    {
      heading: 'Hints from reading your code',
      lines: program && report ? describeSlips(program, report) : [],
    },
    { heading: 'What to fix', lines: faults.slice(1) },
    { heading: `The checks on ${program?.entry}`, lines: program ? checks : [] },
    { heading: 'Notes', lines: [...new Set([...notes, ...notesIn(report)])] },
  ].filter(({ lines }) => lines.length > 0);
}

export function letterAsHtml(title: string, letter: readonly Section[]): string {
  const sections = letter.map(
    ({ heading, lines }) => `<h2>${escape(heading)}</h2>\n<pre>${escape(lines.join('\n'))}</pre>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escape(title)}</title>
<style>body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font-family: sans-serif } pre { white-space: pre-wrap; line-height: 1.5 }</style>
<h1>${escape(title)}</h1>
${sections.join('\n')}
</html>
`;
}

/** Python reads an encoding from the first two lines, so nobody's own text goes there. */
export function letterAsComments(letter: readonly Section[]): string {
  const lines = [
    'FEEDBACK',
    ...letter.flatMap(({ heading, lines }) => ['', `== ${heading} ==`, ...lines]),
  ];
  return lines
    .flatMap((line) => line.split(/\r\n|[\r\n\u2028\u2029]/))
    .map(
      (line) => `# ${line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')}`.trimEnd() + '\n',
    )
    .join('');
}
