import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EndingNotice } from '../terminal/EndingNotice.tsx';
import { Transcript } from '../terminal/Transcript.tsx';
import { lineText } from './describe-moment.ts';
import { lastEnding, lastPlace, momentAt, type Recording } from './moments.ts';
import { Variables } from './Variables.tsx';

interface Props {
  recording: Recording;
  place: number;
  onMove: (place: number) => void;
  onClose: () => void;
}

/** Replays a run line by line. The editor beside it marks the line. */
export function Stepper({ recording, place, onMove, onClose }: Props): JSX.Element {
  const { source, result } = recording;
  const moment = momentAt(result, place);
  const last = lastPlace(result);
  const output = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => output.current?.scrollTo(0, output.current.scrollHeight), [place]);

  const moveBy = (steps: number): ButtonHTMLAttributes => {
    const isAtEdge = place + steps < 0 || place + steps > last;
    return { 'aria-disabled': isAtEdge, onClick: () => isAtEdge || onMove(place + steps) };
  };

  return (
    <div class="stepper" role="group" aria-label="Stepper">
      <div class="stepper-controls">
        <button class="button small" {...moveBy(-1)}>
          Back
        </button>
        <button class="button small primary" data-takes-focus {...moveBy(1)}>
          Next line
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${place + 1} of ${last + 1}`}
          min={0}
          max={last}
          value={place}
          onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
        />
        <button class="button small" onClick={onClose}>
          Close
        </button>
      </div>
      <p class="next-line">
        {moment.line === null ? (
          <b>
            {result.trace?.isCutShort
              ? `Only the first ${last} steps were kept.`
              : 'The end of this run.'}
          </b>
        ) : (
          <>
            <b>Line {moment.line} is next:</b> <code>{lineText(source, moment.line)}</code>
          </>
        )}
      </p>
      <Variables moment={moment} />
      <div ref={output} class="terminal" role="group" aria-label="Output so far" tabIndex={0}>
        {moment.events.length === 0 && <p class="muted">Nothing has been printed yet.</p>}
        <pre>
          <Transcript events={moment.events} />
        </pre>
        {moment.line === null && <EndingNotice ending={lastEnding(result)} />}
      </div>
    </div>
  );
}
