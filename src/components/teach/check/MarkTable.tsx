import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Verdict } from '../../../checker/report.ts';
import { placeOfFault, remarksOn, verdictOn, type Mark } from '../../../marking/mark.ts';
import {
  earned,
  mendedPoints,
  pointsOf,
  totalOf,
  whyLook,
  type Weights,
} from '../../../marking/points.ts';
import { CodeText } from '../../common/CodeText.tsx';
import type { Row, View } from './views.ts';

const SIGNS: Record<Verdict, string> = { pass: '✓', fail: '✕', unchecked: '–' };

function Remarks({ mark, weights }: { mark: Mark; weights: Weights }): JSX.Element {
  const look = whyLook(mark, weights);
  const place = placeOfFault(mark);
  const mended = mendedPoints(mark, weights);
  return (
    <ul>
      {look && (
        <li>
          <mark>{look}</mark>
        </li>
      )}
      {remarksOn(mark).map((remark) => (
        <li>
          <CodeText text={remark} />
          {place && remark === mark.report?.faults[0]?.title && (
            <span class="muted"> ({place})</span>
          )}
        </li>
      ))}
      {mended !== null && <li class="muted">With one small change it would score {mended}.</li>}
      {mark.comment && <li class="comment">{mark.comment}</li>}
    </ul>
  );
}

function MarkRow({
  mark,
  index,
  weights,
  onOpen,
}: Row & Pick<Props, 'weights' | 'onOpen'>): JSX.Element {
  const { submission, report, override } = mark;
  const { student, id, late, path } = submission;
  // The same element is not compared again, which keeps a long sheet quick.
  return useMemo(
    () => (
      <tr>
        <th scope="row">
          <button
            class="student"
            id={`row-${index}`}
            aria-haspopup="dialog"
            onClick={() => onOpen(index)}
          >
            {student}
          </button>{' '}
          {id !== null && id !== student && <span class="muted id">{id}</span>}{' '}
          {late && <span class="late">late</span>}
          <span class="path" title={path}>
            <bdi>{path}</bdi>
          </span>
        </th>
        <td class="points">
          <b>{pointsOf(mark, weights) ?? (report && <mark>?</mark>)}</b>
          {report &&
            override === undefined &&
            pointsOf(mark, weights) === null &&
            earned(report, weights) > 0 && (
              <span class="muted">{earned(report, weights)} so far</span>
            )}
          {override !== undefined && <span class="muted">by hand</span>}
        </td>
        <td>
          {report ? (
            <span class={`verdict ${report.verdict}`}>{report.verdict}</span>
          ) : (
            <span class="muted">waiting</span>
          )}
        </td>
        {Object.keys(weights)
          .map((check) => verdictOn(report, check))
          .map((verdict) => (
            <td class="narrow">
              {report && (
                <span class={`sign ${verdict}`} role="img" aria-label={verdict}>
                  {SIGNS[verdict]}
                </span>
              )}
            </td>
          ))}
        <td class="remarks">
          <Remarks mark={mark} weights={weights} />
        </td>
      </tr>
    ),
    [mark, index, weights],
  );
}

interface Props {
  rows: readonly Row[];
  weights: Weights;
  view: View;
  onView: (view: View) => void;
  onOpen: (index: number) => void;
}

export function MarkTable({ rows, weights, view, onView, onOpen }: Props): JSX.Element {
  function heading(sortBy: View['sortBy'], label: string = sortBy): JSX.Element {
    const isSorted = sortBy === view.sortBy;
    const order = view.isReversed ? 'descending' : 'ascending';
    return (
      <th scope="col" aria-sort={isSorted ? order : undefined}>
        <button
          class="sort"
          onClick={() => onView({ ...view, sortBy, isReversed: isSorted && !view.isReversed })}
        >
          {label}
        </button>
      </th>
    );
  }

  return (
    <div class="scrolls" role="group" aria-label="Mark sheet" tabIndex={0}>
      <table class="mark-sheet">
        <thead>
          <tr>
            {heading('Student')}
            {heading('Points', `Points of ${totalOf(weights)}`)}
            {heading('Verdict')}
            {Object.keys(weights).map((check) => (
              <th scope="col" class="narrow">
                <span>{check}</span>
              </th>
            ))}
            <th scope="col">Remarks</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ mark, index }) => (
            <MarkRow key={index} mark={mark} index={index} weights={weights} onOpen={onOpen} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
