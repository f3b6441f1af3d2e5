import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeRest } from '../../../advice/mend.ts';
import type { Fault } from '../../../checker/report.ts';
import type { Program } from '../../../python/protocol.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { describePlace } from '../../../python/place.ts';
import { ChangeView } from './ChangeView.tsx';
import type { HelpStep } from './help-steps.ts';

interface Props {
  fault: Fault;
  /** The code that the fault was found in. */
  program: Program;
  /** A marker is given every step, and the focus stays where they are typing. */
  isUnasked: boolean;
  /** The steps that the student has asked for. */
  steps: readonly HelpStep[];
  isStale: boolean;
  /** The lesson's own hint, for a part that is not written yet or a fault that has no line. */
  hint?: ComponentChildren;
}

function Sentence({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p>
      <CodeText text={text} />
    </p>
  ) : null;
}

function headingOf(step: HelpStep, { mend, basis, within }: Fault, where: string | null): string {
  if (step === 'unwritten') return `Something is not written yet. It belongs at ${where}.`;
  if (step === 'line') {
    const isAdded = mend?.change.removed.length === 0;
    return isAdded ? `Something is missing near ${where}.` : `The fault is at ${where}.`;
  }
  if (basis === 'slip') return `Start with the mistake at ${where}.`;
  if (where) return `Start at ${where}. The cause may be on an earlier line.`;
  return `The checker cannot tell which line is wrong.${within ? ` Look at ${within}.` : ''}`;
}

function Step({
  step,
  fault,
  program,
  hint,
}: Pick<Props, 'fault' | 'program' | 'hint'> & { step: HelpStep }): JSX.Element {
  const { place, did, mend, remark } = fault;
  if (step === 'slip') return <Sentence text={mend?.slip} />;
  if (step === 'change') {
    return (
      <>
        {mend && <ChangeView program={program} change={mend.change} />}
        <Sentence text={mend && describeRest(mend)} />
      </>
    );
  }
  return (
    <>
      <b>
        <CodeText text={headingOf(step, fault, place && describePlace(program, place))} />
      </b>
      <Sentence text={remark} />
      <Sentence text={did} />
      {hint && step !== 'unwritten' && !place && <p>Compare your code with the task’s hint:</p>}
      {(step === 'unwritten' || !place) && hint}
    </>
  );
}

/** Where a fault is, why, and what to change: as much of that as the student has asked for. */
export function FaultHelp({ steps, isStale, isUnasked, ...props }: Props): JSX.Element {
  const newest = useRef<HTMLLIElement>(null);

  // The focus has the step read aloud, and brings it into sight.
  useLayoutEffect(() => {
    if (isUnasked) return;
    newest.current?.focus({ preventScroll: true });
    newest.current?.scrollIntoView({ block: 'nearest' });
  }, [steps.length]);

  // The first key of the change brings the notice above the report, which must not push the change out of sight.
  useLayoutEffect(() => {
    const pane = newest.current?.closest('.report');
    if (!isStale || !pane || !newest.current) return;
    const hidden =
      newest.current.getBoundingClientRect().bottom - pane.getBoundingClientRect().bottom;
    if (hidden > 0) pane.scrollBy(0, hidden);
  }, [isStale]);

  return (
    <ol class="fault-help">
      {steps.map((step, index) => (
        <li key={step} ref={index === steps.length - 1 ? newest : null} tabIndex={-1}>
          <Step step={step} {...props} />
        </li>
      ))}
    </ol>
  );
}
