import type { JSX } from 'preact';
import type { Change } from '../../../checker/report.ts';
import type { Program } from '../../../python/protocol.ts';
import { describePlace } from '../../../python/place.ts';
import { changeRows, type ChangeRow } from './change-rows.ts';

const SIGNS = {
  kept: { sign: '', name: 'Keep' },
  removed: { sign: '−', name: 'Remove' },
  added: { sign: '+', name: 'Add' },
};

function Row({ kind, pieces: [before, changed, after] }: ChangeRow): JSX.Element {
  const indent = /^\s*/.exec(before + changed + after)?.[0].length ?? 0;
  return (
    <div class={kind}>
      <span role="img" aria-label={`${SIGNS[kind].name}, indented by ${indent}:`}>
        {SIGNS[kind].sign}
      </span>
      <code style={{ '--hang': `${indent + 2}ch` }}>
        {before}
        {changed && <mark>{changed}</mark>}
        {after}
      </code>
    </div>
  );
}

/** No button applies the change: typing it is how the student learns it. */
export function ChangeView({ program, change }: { program: Program; change: Change }): JSX.Element {
  return (
    <>
      <p>
        {change.removed.length === 0 && change.line > 1
          ? `Add this below ${describePlace(program, { ...change, line: change.line - 1 })}, then press Check.`
          : `Type this change at ${describePlace(program, change)}, then press Check.`}
      </p>
      <div class="code-lines">
        {changeRows(program, change).map((row) => (
          <Row {...row} />
        ))}
      </div>
    </>
  );
}
