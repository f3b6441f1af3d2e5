// What one student is told, and that text as a web page or as Python comments.
import type { Assignment } from '../../checker/assignment.ts';
import type { Verdict } from '../../checker/report.ts';
import { describeFault } from '../describe-fault.ts';
import { escapeHtml } from '../html.ts';
import { notesIn, verdictOn, type Mark } from '../mark.ts';
import { earned, pointsOf, totalOf, type Weights } from '../points.ts';

export interface FeedbackContext {
  readonly assignment: Assignment;
  readonly weights: Weights;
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

function describePoints(mark: Mark, weights: Weights): string[] {
  const points = pointsOf(mark, weights);
  if (points === null) return ['Your points have not been decided yet.'];
  const isByHand = points !== earned(mark.report, weights);
  return [
    `${points} of ${totalOf(weights)}`,
    ...(isByHand ? ['Your marker set these points by hand.'] : []),
  ];
}

/** Made from this one row, so it can hold nothing about anyone else. */
export function letterFor(
  mark: Mark,
  { assignment, weights, answers }: FeedbackContext,
): Section[] {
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
    { heading: 'Points', lines: describePoints(mark, weights) },
    { heading: 'Your marker’s comment', lines: comment.trim() ? [comment.trim()] : [] },
    { heading: 'What to mend', lines: faults.slice(1) },
    { heading: `The checks on ${program?.entry}`, lines: program ? checks : [] },
    { heading: 'Notes', lines: [...new Set([...notes, ...notesIn(report)])] },
  ].filter(({ lines }) => lines.length > 0);
}

export function letterAsHtml(title: string, letter: readonly Section[]): string {
  const sections = letter.map(
    ({ heading, lines }) =>
      `<h2>${escapeHtml(heading)}</h2>\n<pre>${escapeHtml(lines.join('\n'))}</pre>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeHtml(title)}</title>
<style>body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font-family: sans-serif } pre { white-space: pre-wrap; line-height: 1.5 }</style>
<h1>${escapeHtml(title)}</h1>
${sections.join('\n')}
</html>
`;
}

/** Python reads an encoding from the first two lines, so nobody's own text goes there. */
export function letterAsComments(letter: readonly Section[]): string {
  const lines = [
    'FEEDBACK',
    ...letter.flatMap(({ heading, lines }) => ['', `== ${heading} ==`, ...lines]),
    '',
    'Line numbers are those of your own file, which starts below this line.',
  ];
  return lines
    .flatMap((line) => line.split(/\r\n|[\r\n\u2028\u2029]/))
    .map(
      (line) => `# ${line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')}`.trimEnd() + '\n',
    )
    .join('');
}
