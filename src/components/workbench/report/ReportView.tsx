import type { ComponentChildren, JSX } from 'preact';
import type { Fault } from '../../../checker/report.ts';
import { cureLink } from '../../../site/cure-link.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { isUnreadable } from '../terminal/endings.ts';
import { describePlace } from '../../../python/place.ts';
import type { Search } from '../use-fault-search.ts';
import { FaultHelp } from './FaultHelp.tsx';
import { HELP_OFFERS } from './help-steps.ts';
import { PlayOnlyOffer } from './PlayOnlyOffer.tsx';
import type { ShownReport } from './shown-report.ts';
import { SlipList } from './SlipList.tsx';
import { CheckList } from './CheckList.tsx';
import { countPassed, describeUnread, reportHeadline } from './describe-report.ts';
import { FaultFacts } from './FaultFacts.tsx';

interface Props {
  view: ShownReport;
  search: Search | null;
  isStale: boolean;
  /** The lesson on this page, which needs no link. */
  lesson?: string;
  /** The lesson's own hint for a part. */
  hintFor?: (part: string) => ComponentChildren;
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
  const { verdict, faults, checks, notes, unread = [] } = report;
  const playOnlyOffer = onPlayOnly && <PlayOnlyOffer checks={checks} onAccept={onPlayOnly} />;
  const remarks = [...notes, ...unread.map(describeUnread)].map((note) => (
    <p class="muted">
      <CodeText text={note} />
    </p>
  ));

  if (!fault || !symptom) {
    // A lone reason may be far down the list, and it says what to do next.
    const [reason, another] = checks.flatMap((check) => check.reason ?? []);
    return (
      <div class="report" role="group" aria-label="Check report" tabIndex={0}>
        <SlipList program={program} report={report} />
        <p class={verdict === 'pass' ? 'notice good' : 'notice'}>
          <b>{reportHeadline(report)}</b> {verdict === 'pass' && children}
          {reason && !another && checks.length > 1 && <CodeText text={reason} />}
        </p>
        {playOnlyOffer}
        <CheckList checks={checks} />
        {remarks}
      </div>
    );
  }

  const progress = index === 0 ? search : null;
  const where = symptom.place && describePlace(program, symptom.place);
  const hint = props.hintFor?.(fault.part) ?? props.hintFor?.(fault.cure ?? '');
  const hasOnlyHint = help.length === 0 && hint && progress?.kind === 'done' && !fault.place;
  const steps = hasOnlyHint ? (['suspects'] as const) : help;
  const teaching = cureLink(report, fault);
  return (
    <>
      <div class="report" key={index} role="group" aria-label="Check report" tabIndex={0}>
        <SlipList program={program} report={report} />
        <div class="advice">
          <p class="notice bad">
            <b role="heading" aria-level={3}>
              <CodeText text={fault.title} />
            </b>
            {where && (symptom.proved ? ` (${where})` : ` (seen at ${where})`)}
          </p>
          {steps.length > 0 && (
            <FaultHelp
              isUnasked={view.asked === 0 || view.asked === Infinity}
              fault={fault}
              program={program}
              steps={steps}
              hint={hint}
              isStale={props.isStale}
            />
          )}
          {fault.isSkeleton && playOnlyOffer}
        </div>
        <div class="evidence">
          {/* The usual cause is a guess, which the search may be about to prove wrong. */}
          <FaultFacts fault={progress?.kind === 'searching' ? { ...fault, cause: null } : fault} />
          {!fault.isSkeleton && playOnlyOffer}
          <details>
            <summary>{countPassed(report)}</summary>
            <CheckList checks={checks} />
          </details>
          {remarks}
        </div>
      </div>
      <div class="row report-actions">
        {progress?.kind === 'searching' && (
          <label class="searching">
            Looking for the line… <progress value={progress.share} />
          </label>
        )}
        {progress?.kind === 'stopped' && !props.isStale && (
          <p class="muted">The search for the line stopped. Check starts it again.</p>
        )}
        {nextHelp && (
          // A double click must not give away two steps, or press the button that moves here.
          <button class="button small leads" onClick={({ detail }) => detail < 2 && onHelp()}>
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
