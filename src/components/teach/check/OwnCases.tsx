import type { JSX } from 'preact';
import type { Case } from '../../../assignments/cases/case.ts';
import { count } from '../../../dialogue/wording.ts';
import type { OwnAssignment } from '../../../marking/own-assignment.ts';
import type { RunEvent } from '../../../python/protocol.ts';
import { repr } from '../../../python/repr.ts';
import { shownText } from '../../../python/transcript.ts';
import { downloadFile } from '../../../site/download.ts';
import { CodeText } from '../../common/CodeText.tsx';

/** Backticks mark code. */
function whatIsCompared({
  reads,
  isAsking,
  returns,
  prints,
  replies = [],
  lines = [],
}: Case): string[] {
  const said = replies.flatMap(({ numbers, kept, kind }, turn) => {
    const shown = [...numbers, ...kept].join(' and ');
    const parts = [shown && `shows ${shown}`, kind && `says your words for “${kind}”`].filter(
      Boolean,
    );
    const when = turn > 0 ? `After \`${repr(lines[turn - 1] ?? '')}\`, it` : 'It';
    return parts.length > 0 ? `${when} ${parts.join(', and ')}.` : [];
  });
  return [
    ...(reads > 0 || isAsking
      ? [`It reads ${count(reads, 'line')}, and then ${isAsking ? 'asks again' : 'stops'}.`]
      : []),
    ...said,
    ...(returns ? [`It returns \`${returns.repr}\`.`] : []),
    ...(prints === undefined ? [] : ['It prints the same words.']),
  ];
}

function OneCase({ each, events }: { each: Case; events: readonly RunEvent[] }): JSX.Element {
  const picked = each.picks?.map(({ value }) => repr(value)).join(', ');
  const text = shownText(events).trim();
  const compared = whatIsCompared(each);
  return (
    <div class="columns own-case">
      <div>
        <CodeText
          text={`${each.code ? `\`${each.code}\`` : 'The whole file'}${picked ? `, with \`${picked}\` picked` : ''}`}
        />
        {text && <pre tabIndex={0}>{text}</pre>}
      </div>
      <ul>
        {(compared.length > 0 ? compared : ['It runs without an error.']).map((line) => (
          <li>
            <CodeText text={line} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What each case did with the lecturer's solution, beside what a student's program must do. */
export function OwnCases({ own, isOpen }: { own: OwnAssignment; isOpen: boolean }): JSX.Element {
  const { cases, transcripts, sources } = own;
  const isFree = cases.checks.some((check) => check.cases.some(({ replies }) => replies));
  return (
    <div class="stack">
      <p>
        Here is what your solution did in each case, and what a student’s program must do.{' '}
        {isFree &&
          'Students may use their own words. Within a check, they must give different replies wherever your solution does.'}
      </p>
      {cases.checks.map((check, at) => (
        <details open={isOpen && at === 0}>
          <summary>
            {check.label} <span class="muted">({count(check.cases.length, 'case')})</span>
          </summary>
          {check.cases.map((each, index) => (
            <OneCase each={each} events={transcripts[at]?.[index] ?? []} />
          ))}
        </details>
      ))}
      <p class="row">
        {Object.entries(sources).map(([name, text]) => (
          <button class="button small" onClick={() => downloadFile(name, text, 'text/x-python')}>
            Download {name}
          </button>
        ))}
      </p>
    </div>
  );
}
