import type { JSX } from 'preact';
import type { RunEvent } from '../../../python/protocol.ts';
import { segmentsOf } from '../../../python/transcript.ts';

// eslint-disable-next-line no-control-regex -- finding control codes is the job
const CLEAR_SCREEN = /\x1b\[2J|\x1bc|\x1b\[H\x1b\[0?J/;

/** What is still on the screen, and what the program has cleared from it. */
export function splitAtLastClear(events: readonly RunEvent[]): {
  cleared: RunEvent[];
  onScreen: RunEvent[];
} {
  const index = events.findLastIndex(
    (event) => event.kind === 'output' && CLEAR_SCREEN.test(event.text),
  );
  const event = events[index];
  if (event?.kind !== 'output') return { cleared: [], onScreen: [...events] };
  const screens = event.text.split(CLEAR_SCREEN);
  return {
    cleared: [...events.slice(0, index), { ...event, text: screens.slice(0, -1).join('') }],
    onScreen: [{ ...event, text: screens.at(-1) ?? '' }, ...events.slice(index + 1)],
  };
}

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
