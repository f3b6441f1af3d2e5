import type { JSX } from 'preact';
import { explainEnding } from '../../../python/explain-error.ts';
import type { Ending, Program } from '../../../python/protocol.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { endingHeadline, isBadEnding } from './endings.ts';

/** How a run ended: Python's own traceback, then the same news in plain words. */
export function EndingNotice({
  ending,
  program,
}: {
  ending: Ending;
  program: Program;
}): JSX.Element {
  if (!isBadEnding(ending)) return <p class="ending muted">{endingHeadline(ending)}</p>;
  return (
    <>
      {ending.kind === 'error' && <pre class="traceback">{ending.error.traceback}</pre>}
      <p class="ending notice bad">
        <b>{endingHeadline(ending, program)}</b> <CodeText text={explainEnding(ending) ?? ''} />
      </p>
    </>
  );
}
