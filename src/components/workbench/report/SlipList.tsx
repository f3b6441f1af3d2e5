import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { slipsOf } from '../../../advice/slips/report-slips.ts';
import { describeSlip, type Slip } from '../../../advice/slips/slip.ts';
import type { Report } from '../../../checker/report.ts';
import { describePlace } from '../../../python/place.ts';
import type { Program } from '../../../python/protocol.ts';
import { refresherLink } from '../../../site/refresher-link.ts';
import { CodeText } from '../../common/CodeText.tsx';

function RefresherLink({ slip }: { slip: Slip }): JSX.Element | null {
  const link = refresherLink(slip);
  if (!link) return null;
  return (
    <a href={link.href} target="_blank">
      <CodeText text={link.text} />
      <span class="visually-hidden"> in a new tab</span>
    </a>
  );
}

export function SlipList({
  program,
  report,
}: {
  program: Program;
  report: Report;
}): JSX.Element | null {
  const slips = useMemo(() => slipsOf(program, report), [program, report]);
  if (slips.length === 0) return null;
  return (
    <ul class="slip-list" aria-label="Hints from reading your code">
      {slips.map((slip) => (
        <li>
          <b>Hint for {describePlace(program, slip)}:</b> <CodeText text={describeSlip(slip)} />{' '}
          <RefresherLink slip={slip} />
        </li>
      ))}
    </ul>
  );
}
