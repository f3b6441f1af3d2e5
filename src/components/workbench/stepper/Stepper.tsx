import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EndingNotice } from '../terminal/EndingNotice.tsx';
import { splitAtLastClear } from '../terminal/screen.ts';
import { Transcript } from '../terminal/Transcript.tsx';
import { describePlace } from '../../../python/place.ts';
import { lineAt } from '../../../python/program.ts';
import { lastEnding, lastIndex, snapshotAt, type Recording } from './snapshots.ts';
import { Variables } from './Variables.tsx';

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
            <button class="button small primary" data-takes-focus {...moveBy(1)}>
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
