import type { JSX } from 'preact';
import { hangman } from '../../../assignments/hangman/hangman.ts';
import { type Verdict } from '../../../checker/report.ts';
import { remarksOn, verdictOn } from '../../../marking/mark-sheet.ts';
import type { Mark } from '../../../marking/submission.ts';
import { CodeText } from '../../common/CodeText.tsx';

const SIGNS: Record<Verdict, string> = { pass: '✓', fail: '✕', unchecked: '–' };

function MarkRow({ mark, onOpen }: { mark: Mark; onOpen: () => void }): JSX.Element {
  const { submission, report } = mark;
  const [remark, ...others] = remarksOn(mark);
  return (
    <tr>
      <th scope="row">
        <button class="student" aria-haspopup="dialog" onClick={onOpen}>
          {submission.student}
        </button>
        <span class="path" title={submission.path}>
          <bdi>{submission.path}</bdi>
        </span>
      </th>
      <td>
        <span class={`verdict ${report.verdict}`}>{report.verdict}</span>
      </td>
      {hangman.checks
        .map(({ id }) => verdictOn(report, id))
        .map((verdict) => (
          <td class="narrow">
            <span class={`sign ${verdict}`} role="img" aria-label={verdict}>
              {SIGNS[verdict]}
            </span>
          </td>
        ))}
      <td class="narrow">{report.missesAllowed}</td>
      <td class="remarks">
        <CodeText text={remark ?? ''} />
        {others.length > 0 && <span class="muted"> +{others.length}&nbsp;more</span>}
      </td>
    </tr>
  );
}

interface Props {
  marks: readonly Mark[];
  onOpen: (index: number) => void;
}

export function MarkSheet({ marks, onOpen }: Props): JSX.Element {
  return (
    <>
      <p class="muted">
        {SIGNS.pass} passes, {SIGNS.fail} fails, {SIGNS.unchecked} could not be checked. Choose a
        name to read the program, play it and step through it.
      </p>
      <div class="scrolls" role="group" aria-label="Mark sheet" tabIndex={0}>
        <table class="mark-sheet">
          <thead>
            <tr>
              <th scope="col">Student and path</th>
              <th scope="col">Verdict</th>
              {[...hangman.checks.map(({ id }) => id), 'misses allowed'].map((heading) => (
                <th scope="col" class="narrow">
                  <span>{heading}</span>
                </th>
              ))}
              <th scope="col">Remarks</th>
            </tr>
          </thead>
          <tbody>
            {marks.map((mark, index) => (
              <MarkRow mark={mark} onOpen={() => onOpen(index)} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
