import { isSameProgram } from '../../python/program.ts';
import type { Place, Program } from '../../python/protocol.ts';
import type { LineMark } from './editor/marked-line.ts';
import type { OpenReport, ShownReport } from './report/shown-report.ts';
import { snapshotAt, lastEnding, type Recording } from './stepper/snapshots.ts';
import { placeOfEnding } from './terminal/endings.ts';
import type { Session } from './terminal/session.ts';

/** What the pane beside the editor shows. */
export type View =
  | { readonly kind: 'welcome' }
  | { readonly kind: 'terminal'; readonly session: Session }
  /** Good news that stands in place of a report. */
  | { readonly kind: 'progress'; readonly program: Program; readonly text: string }
  | ({ readonly kind: 'report' } & OpenReport)
  | {
      readonly kind: 'stepper';
      readonly recording: Recording;
      readonly index: number;
      /** The view to go back to. */
      readonly opener: View;
    };

/** True when the code has been edited since the view was made from it. */
export function isOutOfDate(view: View, program: Program): boolean {
  if (view.kind === 'welcome') return false;
  if (view.kind === 'terminal') return !isSameProgram(view.session.request.program, program);
  return !isSameProgram(view.kind === 'stepper' ? view.recording.program : view.program, program);
}

/** The report that is shown, or that the stepper was opened from. */
export function reportBehind(view: View): OpenReport | null {
  if (view.kind === 'stepper') return reportBehind(view.opener);
  return view.kind === 'report' ? view : null;
}

/** What heads a view that is out of date. */
export const OLD_NOTICES: Record<View['kind'], string> = {
  welcome: '',
  progress: 'Press Check when you have written the next task.',
  terminal: 'Old run. The code has changed since.',
  report: 'Old report. The code has changed since.',
  stepper: 'Old replay. The code has changed since.',
};

const faultAt = (place?: Place | null): LineMark | null =>
  place ? { ...place, kind: 'fault' } : null;

/** The line of the editor that the view is about. */
export function markFor(view: View, report: ShownReport | null): LineMark | null {
  switch (view.kind) {
    case 'welcome':
    case 'progress':
      return null;
    case 'terminal':
      return faultAt(placeOfEnding(view.session.ending));
    case 'report':
      return report?.marked
        ? { ...report.marked, kind: report.marked.isProved ? 'fault' : 'suspect' }
        : null;
    case 'stepper': {
      const { result } = view.recording;
      const { place } = snapshotAt(result, view.index);
      return place ? { ...place, kind: 'step' } : faultAt(placeOfEnding(lastEnding(result)));
    }
  }
}
