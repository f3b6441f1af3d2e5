import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isUnreadable } from './terminal/endings.ts';
import type { WorkbenchState } from './use-workbench.ts';

interface Props {
  workbench: WorkbenchState;
  hasCheck: boolean;
}

export function Controls({ workbench, hasCheck }: Props): JSX.Element {
  const run = useRef<HTMLButtonElement>(null);
  const session = workbench.view.kind === 'terminal' ? workbench.view.session : undefined;
  const error = session?.ending.kind === 'error' ? session.ending.error : undefined;
  const { doing } = workbench.job;
  // Not `disabled`, which would drop the focus of the button that has been pressed.
  const whenIdle = (act: () => void): { 'aria-disabled': boolean; onClick: () => void } => ({
    'aria-disabled': doing !== null,
    onClick: () => doing === null && act(),
  });

  function stop(): void {
    run.current?.focus();
    workbench.stop();
  }

  return (
    <div class="workbench-bar workbench-controls">
      {hasCheck && (
        <button class="button primary" {...whenIdle(workbench.check)}>
          Check
        </button>
      )}
      <button ref={run} class={hasCheck ? 'button' : 'button primary'} {...whenIdle(workbench.run)}>
        Run
      </button>
      {workbench.canStop && (
        <button class="button stop" onClick={stop}>
          Stop
        </button>
      )}
      {doing !== null && <span class="doing">{doing}</span>}
      {session && !isUnreadable(error) && (
        <button class="button small step" {...whenIdle(() => workbench.step(session.request))}>
          Step through
        </button>
      )}
    </div>
  );
}
