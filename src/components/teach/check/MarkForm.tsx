import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { copyOf, placeOfFault, type Given, type Mark } from '../../../marking/mark.ts';
import {
  checkersCredit,
  creditFor,
  mendedCredit,
  pointsFor,
  totalOf,
  whyLook,
  withComment,
  withGiven,
  type Scheme,
  type Weights,
} from '../../../marking/points.ts';
import { PointsField } from './PointsField.tsx';

interface Props {
  mark: Mark;
  scheme: Scheme;
  looksLeft: number;
  onEdit: (change: (mark: Mark) => Mark) => void;
  onDone: () => void;
}

/** What one press gives. Undefined goes back to the checker's points. */
function offersFor(mark: Mark, weights: Weights): [label: string, Given | undefined][] {
  const { report, given } = mark;
  const checkers = checkersCredit(mark, weights);
  const edited = copyOf(mark)?.report;
  const slips = report?.faults[0]?.mend?.later ? 'its slips' : placeOfFault(mark);
  const credits: [string, Given | undefined][] = [
    [`as if ${slips ?? 'the slip'} were mended`, mendedCredit(mark, weights)],
    ['as your edited copy scores', edited && creditFor(edited)],
    ['for the checks that passed', report && !checkers ? creditFor(report) : undefined],
  ];
  const offers = credits.flatMap(([reason, credit]): [string, Given][] => {
    const points = credit && pointsFor(credit, weights);
    const isNew = credit && !(given && pointsFor(given, weights) === points);
    return isNew ? [[`Give ${points}, ${reason}`, credit]] : [];
  });
  const back = checkers
    ? `Go back to the checker’s ${pointsFor(checkers, weights)}`
    : 'Take my points away';
  return given ? [...offers, [back, undefined]] : offers;
}

/** The marker's points and comment. Each change is saved as it is made. */
export function MarkForm({ mark, scheme, looksLeft, onEdit, onDone }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const beforeTyping = useRef(mark);
  const { weights } = scheme;
  const shown = mark.given ?? checkersCredit(mark, weights);
  const total = totalOf(weights);
  const look = whyLook(mark, scheme);
  const toConfirm = look && !mark.submission.isUnclaimed && shown;
  const give = (given?: Given): void => onEdit((old) => withGiven(old, given, scheme));

  function focusField(): void {
    field.current?.focus();
    field.current?.select();
  }
  // A phone's keyboard would cover the program.
  useEffect(() => void (matchMedia('(pointer: fine)').matches && focusField()), []);

  function finish(event: Event): void {
    event.preventDefault();
    if (toConfirm) give(toConfirm);
    onDone();
  }

  function finishOnControlEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) finish(event);
  }

  function undoTyping(): void {
    const { given, basis } = beforeTyping.current;
    onEdit((old) => ({ ...old, given, basis }));
  }

  const next = looksLeft > 0 ? `next (${looksLeft})` : 'finish';
  const plain = looksLeft > 0 ? `Next who needs a look (${looksLeft})` : 'Finish';
  return (
    <form class="mark-form" onSubmit={finish}>
      <label class="field">
        <span>Points of {total}</span>
        <PointsField
          inputRef={field}
          value={shown ? pointsFor(shown, weights) : null}
          most={total}
          onStart={() => (beforeTyping.current = mark)}
          onChange={(typed) => give(typed === null ? undefined : { share: typed / total || 0 })}
          onUndo={undoTyping}
        />
      </label>
      <label class="field">
        <span>Comment for the student</span>
        <textarea
          rows={2}
          value={mark.comment ?? ''}
          onKeyDown={finishOnControlEnter}
          onInput={({ currentTarget: { value } }) =>
            onEdit((old) => withComment(old, value, scheme))
          }
        />
      </label>
      <div class="field">
        <button class="button primary">
          {toConfirm ? `Confirm ${pointsFor(toConfirm, weights)}, and ${next}` : plain}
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
