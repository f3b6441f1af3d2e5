import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasReached, wrongLineReply } from '../../../assignments/first-error.ts';
import type { Ending } from '../../../python/protocol.ts';
import { CodeText } from '../../common/CodeText.tsx';

interface Props {
  ending: Ending;
  stopsWith: string;
  isFound: boolean;
  onFound: () => void;
  /** What to say once the line is found. */
  children: ComponentChildren;
}

/** Asks which line a run failed on, in a lesson that is about reading its error. */
export function FailingLine({ ending, stopsWith, isFound, onFound, children }: Props): JSX.Element {
  const [reply, setReply] = useState<string | null>();
  const praise = useRef<HTMLParagraphElement>(null);
  const isReached = hasReached(ending, stopsWith);
  const error = ending.kind === 'error' && ending.error.place ? ending.error : undefined;

  // A student who has already mended the error has no line to find.
  useLayoutEffect(() => {
    if (isReached && !error) onFound();
  }, [ending]);

  useLayoutEffect(() => {
    if (reply === null) praise.current?.focus();
  }, [reply]);

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    const line = new FormData(event.target as HTMLFormElement).get('line');
    const wrong = error && wrongLineReply(error, Number(line));
    setReply(wrong);
    if (wrong === null) onFound();
  }

  if (!isReached && ending.kind !== 'stopped') {
    return (
      <p class="notice">
        The program did not reach the error that this lesson is about. Undo your changes, or choose
        Start again in the File menu. Then run it again.
      </p>
    );
  }
  if (isFound) {
    return (
      <p ref={praise} class="notice good" tabIndex={-1}>
        {reply === null && error && <b>Right: line {error.place?.line} failed.</b>} {children}
      </p>
    );
  }
  return (
    <form class="notice row failing-line" onSubmit={answer}>
      <label class="row">
        <b>Which line failed?</b>
        <input name="line" type="number" min={1} required data-takes-focus />
      </label>
      <button class="button small primary">Answer</button>
      <p role="status">{reply && <CodeText text={reply} />}</p>
    </form>
  );
}
