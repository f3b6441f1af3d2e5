import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describePlace } from '../../../python/place.ts';
import { lineAt } from '../../../python/program.ts';
import { EndingNotice } from '../terminal/EndingNotice.tsx';
import { splitAtLastClear, Transcript } from '../terminal/Transcript.tsx';
import {
  lastEnding,
  lastIndex,
  snapshotAt,
  TOP_LEVEL,
  type Recording,
  type ShownVariable,
  type Snapshot,
} from './snapshots.ts';

function Scope(props: { title: string; variables: readonly ShownVariable[] }): JSX.Element | null {
  if (props.variables.length === 0) return null;
  return (
    <>
      <p class="scope">{props.title}</p>
      <dl translate={false}>
        {props.variables.map(({ name, repr, hasChanged }) => (
          <div>
            <dt>{name}</dt>
            <dd>{hasChanged ? <mark>{repr}</mark> : repr}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Variables({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { functionName, locals, globals } = snapshot;
  const list = useRef<HTMLDivElement>(null);

  // Not scrollIntoView, which would move the page as well.
  useLayoutEffect(() => {
    const changed = list.current?.querySelector('mark')?.getBoundingClientRect();
    const frame = list.current?.getBoundingClientRect();
    if (changed && frame && (changed.top < frame.top || changed.bottom > frame.bottom)) {
      list.current?.scrollBy(0, changed.top - frame.top - frame.height / 2);
    }
  });

  return (
    <div ref={list} class="step-variables" role="group" aria-label="Variables" tabIndex={0}>
      {locals.length + globals.length === 0 ? (
        <p class="muted">No variables yet.</p>
      ) : (
        <>
          {functionName !== TOP_LEVEL && (
            <Scope title={`Inside ${functionName}()`} variables={locals} />
          )}
          <Scope title="Global" variables={globals} />
        </>
      )}
    </div>
  );
}

interface Props {
  recording: Recording;
  index: number;
  onMove: (index: number) => void;
  onClose: () => void;
}

/** Replays a run line by line. The editor beside it marks the line. */
export function Stepper({ recording, index, onMove, onClose }: Props): JSX.Element {
  const { program, result } = recording;
  const snapshot = snapshotAt(result, index);
  const { place } = snapshot;
  const last = lastIndex(result);
  const output = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => output.current?.scrollTo(0, output.current.scrollHeight), [index]);

  const moveBy = (steps: number): ButtonHTMLAttributes => {
    const isAtEdge = index + steps < 0 || index + steps > last;
    return { 'aria-disabled': isAtEdge, onClick: () => isAtEdge || onMove(index + steps) };
  };

  return (
    <div class="stepper" role="group" aria-label="Stepper">
      <div class="stepper-controls">
        {last === 0 ? (
          <b>There are no steps to show.</b>
        ) : (
          <>
            <button class="button small" {...moveBy(-1)}>
              Back
            </button>
            <button class="button small leads" data-takes-focus {...moveBy(1)}>
              Next line
            </button>
            <input
              type="range"
              aria-label="Step"
              aria-valuetext={`${index + 1} of ${last + 1}`}
              min={0}
              max={last}
              value={index}
              onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
            />
          </>
        )}
        <button class="button small" onClick={onClose}>
          Close
        </button>
      </div>
      {last > 0 && (
        <>
          <p class="next-line">
            {place === null ? (
              <b>
                {result.trace?.isCutShort
                  ? `Only the first ${last} steps were kept.`
                  : 'The end of this run.'}
              </b>
            ) : (
              <>
                <b>Next, {describePlace(program, place)}:</b>{' '}
                <code>{lineAt(program, place).trim()}</code>
              </>
            )}
          </p>
          <Variables snapshot={snapshot} />
        </>
      )}
      <div ref={output} class="terminal" role="group" aria-label="Output so far" tabIndex={0}>
        {snapshot.events.length === 0 && <p class="muted">Nothing has been printed yet.</p>}
        <pre>
          <Transcript events={splitAtLastClear(snapshot.events).onScreen} />
        </pre>
        {place === null && <EndingNotice ending={lastEnding(result)} program={program} />}
      </div>
    </div>
  );
}
