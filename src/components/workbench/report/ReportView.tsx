import type { ComponentChildren, JSX } from 'preact';
import type { Fault, Report } from '../../../checker/report.ts';
import { cureLink } from '../../../site/cure-link.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { isUnreadable } from '../terminal/endings.ts';
import { CheckList } from './CheckList.tsx';
import { countPassed, reportHeadline } from './describe-report.ts';
import { FaultFacts } from './FaultFacts.tsx';

interface Props {
  report: Report;
  /** Which of the faults to show. */
  index: number;
  /** The lesson on this page, which needs no link. */
  lesson?: string;
  /** What to say after a pass. */
  children?: ComponentChildren;
  onMove: (index: number) => void;
  onStep: (fault: Fault) => void;
}

export function ReportView({
  report,
  index,
  lesson,
  children,
  onMove,
  onStep,
}: Props): JSX.Element {
  const { verdict, faults, checks, notes } = report;
  const fault = faults[index];
  const remarks = notes.map((note) => (
    <p class="muted">
      <CodeText text={note} />
    </p>
  ));

  if (!fault) {
    return (
      <div class="report" role="group" aria-label="Check report" tabIndex={0}>
        <p class={verdict === 'pass' ? 'notice good' : 'notice'}>
          <b>{reportHeadline(report)}</b> {verdict === 'pass' && children}
        </p>
        <CheckList checks={checks} />
        {remarks}
      </div>
    );
  }

  const teaching = cureLink(report, fault);
  return (
    <>
      <div class="report" key={index} role="group" aria-label="Check report" tabIndex={0}>
        <p class="notice bad">
          <b role="heading" aria-level={3}>
            <CodeText text={fault.title} />
          </b>
          {fault.place && <> (line&nbsp;{fault.place.line})</>}
        </p>
        <FaultFacts fault={fault} />
        <details>
          <summary>{countPassed(report)}</summary>
          <CheckList checks={checks} />
        </details>
        {remarks}
      </div>
      <div class="row">
        {!isUnreadable(fault.evidence.error) && (
          <button class="button small primary" data-takes-focus onClick={() => onStep(fault)}>
            Step through it
          </button>
        )}
        {faults.length > 1 && (
          <button class="button small" onClick={() => onMove((index + 1) % faults.length)}>
            Next fault{' '}
            <span class="muted">
              ({index + 1} of {faults.length})
            </span>
          </button>
        )}
        {teaching && teaching.slug !== lesson && (
          // Leaving the page would lose this report, and a teacher's mark sheet with it.
          <a href={teaching.href} target="_blank">
            Read its lesson<span class="visually-hidden"> in a new tab</span>
          </a>
        )}
      </div>
    </>
  );
}
