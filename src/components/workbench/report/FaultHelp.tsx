import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '../../../checker/report.ts';
import { lineAt } from '../../../python/program.ts';
import type { Place, Program } from '../../../python/protocol.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { describePlace } from '../../../python/place.ts';
import { ChangeView } from './ChangeView.tsx';
import { distinctLines, type HelpStep } from './help-steps.ts';

interface Props {
  fault: Fault;
  /** The code that the fault was found in. */
  program: Program;
  /** A marker is given every step, and the focus stays where they are typing. */
  isUnasked: boolean;
  /** The steps that the student has asked for. */
  steps: readonly HelpStep[];
  isStale: boolean;
}

function Sentence({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p>
      <CodeText text={text} />
    </p>
  ) : null;
}

function Lines({ program, places }: { program: Program; places: Place[] }): JSX.Element {
  return (
    <div class="code-lines">
      {places.map((place) => (
        <div>
          <span>{describePlace(program, place).replace(/^line /, '')}</span>
          <code>{lineAt(program, place).trim()}</code>
        </div>
      ))}
    </div>
  );
}

function Step({
  step,
  fault,
  program,
}: Pick<Props, 'fault' | 'program'> & { step: HelpStep }): JSX.Element {
  const { place, did, mend, linesRun = [] } = fault;
  const where = place && describePlace(program, place);
  if (step === 'slip') return <Sentence text={mend?.slip} />;
  if (step === 'change')
    return <>{mend && <ChangeView program={program} change={mend.change} />}</>;
  if (step === 'line') {
    return (
      <>
        <b>
          {mend?.change.removed.length === 0
            ? `Something is missing near ${where}.`
            : `The fault is at ${where}.`}
        </b>
        {place && (
          <div class="narrow-only">
            <Lines program={program} places={[place]} />
          </div>
        )}
        <Sentence text={did} />
      </>
    );
  }
  return (
    <>
      <b>The checker could not find the faulty line.</b>
      {where && <p>Start at {where}, but the cause may be on another line.</p>}
      <Sentence text={did} />
      {linesRun.length > 0 && (
        <>
          <p>These lines ran when it went wrong:</p>
          <Lines program={program} places={distinctLines(linesRun)} />
        </>
      )}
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
