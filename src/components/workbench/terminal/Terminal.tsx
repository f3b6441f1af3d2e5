import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { desktopNotes } from '../../../checker/desktop-notes.ts';
import { PLAIN_TYPING } from '../../common/plain-typing.ts';
import { EndingNotice } from './EndingNotice.tsx';
import { shownText } from '../../../python/transcript.ts';
import { Plots } from './Plots.tsx';
import { splitAtLastClear, Transcript } from './Transcript.tsx';
import type { Session } from './session.ts';

interface Props {
  session: Session;
  hidesErrorLine?: boolean;
  onLine: (line: string) => void;
}

export function Terminal({ session, hidesErrorLine, onLine }: Props): JSX.Element {
  const { events, ending } = session;
  const { cleared, onScreen } = splitAtLastClear(events);
  const screen = useRef<HTMLDivElement>(null);
  const isWaiting = ending.kind === 'waiting';
  const field = (): HTMLInputElement | null | undefined => screen.current?.querySelector('input');
  // Read before the field is taken away, so that the focus it held is not dropped.
  const hadFocus = document.activeElement === field();

  useLayoutEffect(() => {
    screen.current?.scrollTo(0, screen.current.scrollHeight);
    if (hadFocus && !isWaiting) screen.current?.focus({ preventScroll: true });
  }, [session, hidesErrorLine]);

  function submit(event: Event): void {
    event.preventDefault();
    const input = field();
    if (!input) return;
    onLine(input.value);
    input.value = '';
    input.focus();
  }

  return (
    <div
      ref={screen}
      class="terminal"
      role="group"
      aria-label="Terminal"
      tabIndex={0}
      onClick={() => getSelection()?.type !== 'Range' && field()?.focus()}
    >
      {shownText(cleared).trim() !== '' && (
        // Nothing waits here, so a message printed before a pause and a clear would never be seen.
        <details class="muted" onClick={(event) => event.stopPropagation()}>
          <summary>Before the screen was cleared</summary>
          <pre>
            <Transcript events={cleared} />
          </pre>
        </details>
      )}
      <form onSubmit={submit}>
        <pre>
          <Transcript events={onScreen} />
          {isWaiting && (
            <span class="answer">
              <input
                {...PLAIN_TYPING}
                aria-label={shownText(events.slice(-1)).trim() || 'Your answer'}
                enterKeyHint="send"
                data-takes-focus
              />
              <button
                class="button small"
                tabIndex={-1}
                onMouseDown={(event) => event.preventDefault()}
              >
                Enter
              </button>
            </span>
          )}
        </pre>
      </form>
      <Plots events={events} />
      {session.hasDiverged && (
        <p class="notice">
          The earlier lines have changed. This page runs your program again from the top after each
          line you type, and this time it printed something else. Plain Python is not affected.
        </p>
      )}
      {hidesErrorLine && ending.kind === 'error' ? (
        <pre class="traceback">{ending.error.traceback}</pre>
      ) : (
        !isWaiting && <EndingNotice ending={ending} program={session.request.program} />
      )}
      {!isWaiting &&
        desktopNotes(session.request.program).map((note) => <p class="ending muted">{note}</p>)}
    </div>
  );
}
