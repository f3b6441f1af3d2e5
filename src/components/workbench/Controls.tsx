import type { JSX } from 'preact';
import { isUnreadable } from './terminal/endings.ts';
import type { WorkbenchState } from './use-workbench.ts';

function Control(props: {
  label: string;
  /** An SVG path in a 12 by 12 box. */
  icon: string;
  isOn: boolean;
  isPrimary?: boolean;
  onPress: () => void;
}): JSX.Element {
  // Not `disabled`, which would drop the focus of the button that has been pressed.
  return (
    <button
      class={props.isPrimary ? 'button small primary' : 'button small'}
      aria-disabled={!props.isOn}
      onClick={() => props.isOn && props.onPress()}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={props.icon} />
      </svg>
      {props.label}
    </button>
  );
}

export function Controls({
  workbench,
  hasCheck,
}: {
  workbench: WorkbenchState;
  hasCheck: boolean;
}): JSX.Element {
  const session = workbench.view.kind === 'terminal' ? workbench.view.session : undefined;
  const error = session?.ending.kind === 'error' ? session.ending.error : undefined;
  const isIdle = workbench.job.doing === null;
  return (
    <div class="workbench-bar workbench-controls">
      <Control label="Run" icon="M2 1l9 5-9 5z" isOn={isIdle} isPrimary onPress={workbench.run} />
      <Control label="Stop" icon="M2 2h8v8H2z" isOn={workbench.canStop} onPress={workbench.stop} />
      {hasCheck && (
        <Control
          label="Check"
          icon="M0 6.5l1.5-1.5 3 3 6-6.5L12 3l-7.5 8z"
          isOn={isIdle}
          onPress={workbench.check}
        />
      )}
      {!isIdle && <span class="doing">{workbench.job.doing}</span>}
      {session && !isUnreadable(error) && (
        <button
          class="button small step"
          aria-disabled={!isIdle}
          onClick={() => isIdle && workbench.step(session.request)}
        >
          Step through
        </button>
      )}
    </div>
  );
}
