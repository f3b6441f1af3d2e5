import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TOP_LEVEL, type Snapshot, type ShownVariable } from './snapshots.ts';

function Scope(props: { title: string; variables: readonly ShownVariable[] }): JSX.Element | null {
  if (props.variables.length === 0) return null;
  return (
    <>
      <p class="scope">{props.title}</p>
      <dl>
        {props.variables.map(({ name, repr, hasChanged }) => (
          <div>
            <dt>{name}</dt>
            <dd>{hasChanged ? <mark>{repr}</mark> : repr}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Variables({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { functionName, locals, globals } = snapshot;
  const list = useRef<HTMLDivElement>(null);

  // Not scrollIntoView, which would move the page as well.
  useLayoutEffect(() => {
    const changed = list.current?.querySelector('mark')?.getBoundingClientRect();
    const frame = list.current?.getBoundingClientRect();
    if (changed && frame && (changed.top < frame.top || changed.bottom > frame.bottom)) {
      list.current?.scrollBy(0, changed.top - frame.top - frame.height / 2);
    }
  });

  return (
    <div ref={list} class="step-variables" role="group" aria-label="Variables" tabIndex={0}>
      {locals.length + globals.length === 0 ? (
        <p class="muted">No variables yet.</p>
      ) : (
        <>
          {functionName !== TOP_LEVEL && (
            <Scope title={`Inside ${functionName}()`} variables={locals} />
          )}
          <Scope title="Global" variables={globals} />
        </>
      )}
    </div>
  );
}
