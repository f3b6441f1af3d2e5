import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { placeOfFault, type Mark } from '../../../marking/mark.ts';
import {
  earned,
  mendedPoints,
  pointsOf,
  totalOf,
  whyLook,
  withPoints,
  type Weights,
} from '../../../marking/points.ts';
import { PointsField } from './PointsField.tsx';

interface Props {
  mark: Mark;
  weights: Weights;
  looksLeft: number;
  onEdit: (change: (mark: Mark) => Mark) => void;
  onDone: () => void;
}

/** Points that one press gives. Undefined goes back to the checker's. */
function offersFor(mark: Mark, weights: Weights): [label: string, points: number | undefined][] {
  const { report, copy, override } = mark;
  const passed = earned(report, weights);
  const mended = mendedPoints(mark, weights);
  const edited = copy?.report && earned(copy.report, weights);
  const isUndecided = report && pointsOf({ ...mark, override: undefined }, weights) === null;
  const offers: ([string, number | undefined] | false | undefined)[] = [
    mended !== null && [
      `Give ${mended}, as if ${placeOfFault(mark) ?? 'the slip'} were mended`,
      mended,
    ],
    edited !== undefined && [`Give ${edited}, as your edited copy scores`, edited],
    isUndecided && [`Give ${passed}, for the checks that passed`, passed],
    override !== undefined && [
      isUndecided ? 'Take my points away' : `Go back to the checker’s ${passed}`,
      undefined,
    ],
  ];
  return offers.flatMap((offer) => (offer && offer[1] !== override ? [offer] : []));
}

/** The marker's points and comment. Each change is saved as it is made. */
export function MarkForm({ mark, weights, looksLeft, onEdit, onDone }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const points = pointsOf(mark, weights);
  const total = totalOf(weights);
  const look = whyLook(mark, weights);
  const give = (given?: number): void => onEdit((old) => withPoints(old, given));
  const automatic = pointsOf({ ...mark, override: undefined }, weights);

  function focusField(): void {
    field.current?.focus();
    field.current?.select();
  }
  // A phone's keyboard would cover the program.
  useEffect(() => void (matchMedia('(pointer: fine)').matches && focusField()), []);

  function finish(event: Event): void {
    event.preventDefault();
    if (look && points !== null) give(points);
    onDone();
  }

  function finishOnControlEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) finish(event);
  }

  return (
    <form class="mark-form" onSubmit={finish}>
      <label class="field">
        <span>Points of {total}</span>
        <PointsField
          inputRef={field}
          value={points}
          most={total}
          onChange={(typed) => give(typed ?? undefined)}
          onUndo={(before) => give(before === null || before === automatic ? undefined : before)}
        />
      </label>
      <label class="field">
        <span>Comment for the student</span>
        <textarea
          rows={2}
          value={mark.comment ?? ''}
          onKeyDown={finishOnControlEnter}
          onInput={({ currentTarget: { value } }) => onEdit((old) => ({ ...old, comment: value }))}
        />
      </label>
      <div class="field">
        <button class="button primary">
          {looksLeft > 0 ? `Next who needs a look (${looksLeft})` : 'Finish'}
        </button>
        <small class="muted">Enter, or Ctrl+Enter in the comment</small>
      </div>
      <div class="row offers">
        {look && <mark>{look}</mark>}
        {offersFor(mark, weights).map(([label, offered]) => (
          <button
            type="button"
            class="button small"
            onClick={() => {
              give(offered);
              focusField();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
