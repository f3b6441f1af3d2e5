import type { ComponentChildren, JSX } from 'preact';
import type { Fault } from '../../../checker/report.ts';
import { cureLink } from '../../../site/cure-link.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { isUnreadable } from '../terminal/endings.ts';
import { describePlace } from '../../../python/place.ts';
import type { Search } from '../use-fault-search.ts';
import { FaultHelp } from './FaultHelp.tsx';
import { HELP_OFFERS } from './help-steps.ts';
import type { ShownReport } from './shown-report.ts';
import { CheckList } from './CheckList.tsx';
import { countPassed, reportHeadline } from './describe-report.ts';
import { FaultFacts } from './FaultFacts.tsx';

interface Props {
  view: ShownReport;
  search: Search | null;
  isOld: boolean;
  /** The lesson on this page, which needs no link. */
  lesson?: string;
  /** What to say after a pass. */
  children?: ComponentChildren;
  onMove: (index: number) => void;
  onHelp: () => void;
  onStep: (fault: Fault) => void;
  /** Checks again, by play alone. Left out where the skeleton is not a choice. */
  onPlayOnly?: () => void;
}

export function ReportView(props: Props): JSX.Element {
  const { view, search, lesson, children, onMove, onHelp, onStep, onPlayOnly } = props;
  const { report, program, index, fault, symptom, help, nextHelp } = view;
  const { verdict, faults, checks, notes } = report;
  const playOnlyOffer = onPlayOnly &&
    checks.some((check) => check.isSkeleton && check.verdict !== 'pass') && (
      <p class="notice">
        Does your game have its own design, without the skeleton’s functions?{' '}
        <button class="button small" onClick={onPlayOnly}>
          Check only how it plays
        </button>
      </p>
    );
  const remarks = notes.map((note) => (
    <p class="muted">
      <CodeText text={note} />
    </p>
  ));

  if (!fault || !symptom) {
    return (
      <div class="report" role="group" aria-label="Check report" tabIndex={0}>
        <p class={verdict === 'pass' ? 'notice good' : 'notice'}>
          <b>{reportHeadline(report)}</b> {verdict === 'pass' && children}
        </p>
        {playOnlyOffer}
        <CheckList checks={checks} />
        {remarks}
      </div>
    );
  }

  const isGuessNeedless = help.includes('line') && !fault.evidence.error;
  const teaching = cureLink(report, fault);
  return (
    <>
      <div class="report" key={index} role="group" aria-label="Check report" tabIndex={0}>
        <p class="notice bad">
          <b role="heading" aria-level={3}>
            <CodeText text={fault.title} />
          </b>
          {symptom.place && <> ({describePlace(program, symptom.place)})</>}
        </p>
        {fault.isSkeleton && playOnlyOffer}
        <FaultFacts fault={isGuessNeedless ? { ...fault, cause: null } : fault} />
        {help.length > 0 && (
          <FaultHelp fault={fault} program={program} steps={help} isOld={props.isOld} />
        )}
        {!fault.isSkeleton && playOnlyOffer}
        <details>
          <summary>{countPassed(report)}</summary>
          <CheckList checks={checks} />
        </details>
        {remarks}
      </div>
      <div class="row report-actions">
        {index === 0 && search?.kind === 'searching' && (
          <label class="searching">
            Looking for the line… <progress value={search.share} />
          </label>
        )}
        {nextHelp && (
          // A double click must not give away two steps, or press the button that moves here.
          <button class="button small primary" onClick={({ detail }) => detail < 2 && onHelp()}>
            {HELP_OFFERS[nextHelp]}
          </button>
        )}
        {!isUnreadable(fault.evidence.error) && (
          <button
            class="button small"
            data-takes-focus
            onClick={({ detail }) => detail < 2 && onStep(fault)}
          >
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
