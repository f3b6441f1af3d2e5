import type { JSX } from 'preact';
import type { RunEvent } from '../../../python/protocol.ts';
import { segmentsOf } from '../../../python/transcript.ts';

/** What a program printed, with the lines typed to it. Belongs inside a `pre`. */
export function Transcript({ events }: { events: readonly RunEvent[] }): JSX.Element {
  return (
    <>
      {segmentsOf(events).map(({ text, isTyped }) =>
        isTyped ? <b class="typed">{text || <i>(empty line)</i>}</b> : text,
      )}
    </>
  );
}
