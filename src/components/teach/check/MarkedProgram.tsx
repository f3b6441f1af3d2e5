import type { ComponentProps, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../../../checker/report.ts';
import { copyOf, withCopy, type Mark } from '../../../marking/mark.ts';
import { assignmentOf } from '../../../marking/sheet.ts';
import { isSameProgram, sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';
import { withFile } from '../../../storage/work/saved-program.ts';
import type { Workbench } from '../../workbench/Workbench.tsx';
import type { SheetProps } from './use-desk.ts';

interface Props extends Pick<SheetProps, 'sheet' | 'settings'> {
  mark: Mark;
  onEdit: (change: (mark: Mark) => Mark) => void;
}

type Loading = { Workbench: typeof Workbench } | 'loading' | 'failed';

let loaded: Loading = 'loading';

/** The workbench is large, and is loaded when the first row is opened. */
export function LateWorkbench(props: ComponentProps<typeof Workbench>): JSX.Element {
  const [loading, setLoading] = useState(loaded);
  useEffect(() => {
    import('../../workbench/Workbench.tsx').then(
      (module) => setLoading((loaded = module)),
      () => setLoading('failed'),
    );
  }, []);

  if (loading === 'loading') return <p class="muted">Opening the program…</p>;
  if (loading !== 'failed') return <loading.Workbench {...props} />;
  return (
    <>
      <p class="notice bad">The viewer could not be loaded, so you can only read the program.</p>
      <pre tabIndex={0}>{sourceOf(props.program)}</pre>
    </>
  );
}

/** The student's program in the workbench. Typing in it edits a copy. */
export function MarkedProgram({ mark, sheet, settings, onEdit }: Props): JSX.Element | null {
  const [resets, setResets] = useState(0);
  const { submission, report } = mark;
  const copy = copyOf(mark);
  const original = submission.program;
  if (!original) return null;

  const program = copy?.program ?? original;
  const edit = (source: string, file: string): void => {
    const edited = withFile(program, file, source);
    onEdit((old) =>
      withCopy(old, isSameProgram(edited, original) ? undefined : { program: edited }),
    );
  };
  const keepReport = (checked: Program, result: Report): void =>
    onEdit((old) => {
      const now = copyOf(old)?.program;
      return now && isSameProgram(now, checked)
        ? withCopy(old, { program: now, report: result })
        : old;
    });
  function discard(): void {
    onEdit((old) => withCopy(old, undefined));
    setResets(resets + 1);
  }

  return (
    <>
      <p class="row apart muted copy-state">
        {copy
          ? 'This is your edited copy. Press Check to see what it scores. The student’s file is unchanged.'
          : 'Type in the program to edit a copy, and check it again.'}
        {copy && (
          <button class="button small" onClick={discard}>
            Back to the student’s file
          </button>
        )}
      </p>
      <LateWorkbench
        key={`${resets}:${report ? 'checked' : 'waiting'}`}
        program={program}
        assignment={assignmentOf(sheet)}
        report={copy ? copy.report : report}
        settings={settings}
        playOnly={sheet.playOnly}
        givesAllHelp
        onEdit={edit}
        onChecked={keepReport}
      />
    </>
  );
}
