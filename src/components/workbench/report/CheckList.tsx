import type { JSX } from 'preact';
import type { CheckResult, Verdict } from '../../../checker/report.ts';
import { CodeText } from '../../common/CodeText.tsx';

const SIGNS: Record<Verdict, { sign: string; name: string }> = {
  pass: { sign: '✓', name: 'Passed' },
  fail: { sign: '✕', name: 'Failed' },
  unchecked: { sign: '?', name: 'Not checked' },
};

function Rows({ checks }: { checks: readonly CheckResult[] }): JSX.Element {
  return (
    <ul class="check-list">
      {checks.map(({ label, verdict, reason }) => (
        <li>
          <span
            class="check-sign"
            data-verdict={verdict}
            role="img"
            aria-label={SIGNS[verdict].name}
          >
            {SIGNS[verdict].sign}
          </span>
          <span>
            <CodeText text={label} />
            {reason && (
              <span class="muted">
                <CodeText text={reason} />
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function CheckList({ checks }: { checks: readonly CheckResult[] }): JSX.Element {
  const skeleton = checks.filter(({ isSkeleton }) => isSkeleton);
  const play = checks.filter(({ isSkeleton }) => !isSkeleton);
  if (skeleton.length === 0 || play.length === 0) return <Rows checks={checks} />;
  return (
    <>
      <p class="check-group">How it plays</p>
      <Rows checks={play} />
      <p class="check-group">The skeleton’s functions</p>
      <Rows checks={skeleton} />
    </>
  );
}
