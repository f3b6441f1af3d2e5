import type { JSX } from 'preact';

const MOST_SHOWN = 50;

export function PassedOver({ paths }: { paths: readonly string[] }): JSX.Element | null {
  const unshown = paths.length - MOST_SHOWN;
  if (paths.length === 0) return null;
  return (
    <details>
      <summary>Files that are not programs and got no row ({paths.length})</summary>
      <ul class="muted">
        {paths.slice(0, MOST_SHOWN).map((path) => (
          <li>{path}</li>
        ))}
        {unshown > 0 && <li>and {unshown} more</li>}
      </ul>
    </details>
  );
}
