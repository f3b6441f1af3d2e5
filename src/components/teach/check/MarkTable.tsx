import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Verdict } from '../../../checker/report.ts';
import { count } from '../../../dialogue/wording.ts';
import { labelOfLesson } from '../../../marking/lessons-done.ts';
import { placeOfFault, remarksOn, verdictOn, type Mark } from '../../../marking/mark.ts';
import {
  checkersCredit,
  earned,
  isOpenToBulk,
  mendedPoints,
  pointsOf,
  totalOf,
  whyLook,
  type Scheme,
} from '../../../marking/points.ts';
import { sameAs, type Same } from '../../../marking/same-programs.ts';
import { assignmentOf, type Sheet } from '../../../marking/sheet.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { LessonCells } from './LessonCells.tsx';
import type { Row, View } from './views.ts';

const MOST_TWINS = 4;
const SIGNS: Record<Verdict, string> = { pass: '✓', fail: '✕', unchecked: '–' };

function Remarks({
  mark,
  scheme,
  twins,
}: {
  mark: Mark;
  scheme: Scheme;
  twins: string;
}): JSX.Element {
  const look = whyLook(mark, scheme);
  const place = placeOfFault(mark);
  const mended = mendedPoints(mark, scheme.weights);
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
      {twins && <li>The same program as {twins}.</li>}
      {mended !== null && <li class="muted">With small changes it would score {mended}.</li>}
      {mark.comment && <li class="comment">{mark.comment}</li>}
    </ul>
  );
}

function MarkRow(props: Row & Pick<Props, 'sheet' | 'same' | 'onOpen'>): JSX.Element {
  const { mark, index, sheet, same, onOpen } = props;
  const lessons = sheet.spec?.lessons;
  const others = sameAs(mark, same);
  const twins =
    others.length > MOST_TWINS ? count(others.length, 'other student') : others.join(', ');
  const { weights, playOnly } = sheet;
  const { submission, report, given } = mark;
  const points = pointsOf(mark, sheet);
  const isPartial =
    isOpenToBulk(mark, sheet) && !checkersCredit(mark, weights) && earned(report, weights) > 0;
  const { student, id, late, path } = submission;
  // The same element is not compared again, which keeps a long sheet quick.
  return useMemo(
    () => (
      <tr>
        <th scope="row">
          <button
            class="student"
            translate={false}
            id={`row-${index}`}
            aria-haspopup="dialog"
            onClick={() => onOpen(index)}
          >
            {student}
          </button>{' '}
          {id !== null && id !== student && <span class="muted id">{id}</span>}{' '}
          {late && <span class="late">late</span>}
          <span class="path" translate={false} title={path}>
            <bdi>{path}</bdi>
          </span>
        </th>
        <td class="points">
          <b>{points ?? (report && <mark>?</mark>)}</b>
          {isPartial && <span class="muted">{earned(report, weights)} so far</span>}
          {given && points !== null && <span class="muted">by hand</span>}
        </td>
        {lessons ? (
          <LessonCells mark={mark} lessons={lessons} onOpen={(slug) => onOpen(index, slug)} />
        ) : (
          <td class="checks">
            {report ? (
              <span class={`verdict ${report.verdict}`}>{report.verdict}</span>
            ) : (
              <span class="muted">waiting</span>
            )}
            {report && submission.program && (
              <span class="signs">
                {assignmentOf(sheet).checks.map(({ id, label }) => {
                  const verdict = verdictOn(report, id);
                  const said = `${label}: ${verdict}`;
                  return (
                    <span class={`sign ${verdict}`} role="img" aria-label={said} title={said}>
                      {SIGNS[verdict]}
                    </span>
                  );
                })}
              </span>
            )}
          </td>
        )}
        <td class="remarks">
          <Remarks mark={mark} scheme={sheet} twins={twins} />
        </td>
      </tr>
    ),
    [mark, index, weights, playOnly, twins],
  );
}

interface Props {
  rows: readonly Row[];
  sheet: Sheet;
  view: View;
  onView: (view: View) => void;
  same: Same;
  onOpen: (index: number, lesson?: string) => void;
}

export function MarkTable({ rows, sheet, same, view, onView, onOpen }: Props): JSX.Element {
  const lessons = sheet.spec?.lessons;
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
    <div class="scrolls">
      <table class={`mark-sheet ${lessons ? 'by-lesson' : 'by-check'}`}>
        <thead>
          <tr>
            {heading('Student')}
            {heading('Points', `Points of ${totalOf(sheet.weights)}`)}
            {lessons?.map((lesson) => (
              <th scope="col" class="lesson">
                <abbr title={labelOfLesson(lesson)}>{lesson.number}</abbr>
              </th>
            )) ?? heading('Checks')}
            <th scope="col">Remarks</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ mark, index }) => (
            <MarkRow
              key={index}
              mark={mark}
              index={index}
              sheet={sheet}
              same={same}
              onOpen={onOpen}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
