import type { JSX } from 'preact';
import type { CheckResult } from '../../../checker/report.ts';

interface Props {
  checks: readonly CheckResult[];
  onAccept: () => void;
}

export function PlayOnlyOffer({ checks, onAccept }: Props): JSX.Element | null {
  if (checks.every(({ isSkeleton, verdict }) => !isSkeleton || verdict === 'pass')) return null;
  return (
    <p class="notice">
      Does your game have its own design, without the skeleton’s functions?{' '}
      <button class="button small" onClick={onAccept}>
        Check only how it plays
      </button>
    </p>
  );
}
