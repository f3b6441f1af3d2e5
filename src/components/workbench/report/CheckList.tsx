import type { JSX } from 'preact';
import type { CheckResult, Verdict } from '../../../checker/report.ts';
import { CodeText } from '../../common/CodeText.tsx';

const SIGNS: Record<Verdict, { sign: string; name: string }> = {
  pass: { sign: '✓', name: 'Passed' },
  fail: { sign: '✕', name: 'Failed' },
  unchecked: { sign: '?', name: 'Not checked' },
};

export function CheckList({ checks }: { checks: readonly CheckResult[] }): JSX.Element {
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
