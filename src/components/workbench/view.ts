import type { Report } from '../../checker/report.ts';
import { isSameProgram } from '../../python/program.ts';
import type { Place, Program } from '../../python/protocol.ts';
import type { LineMark } from './editor/marked-line.ts';
import { snapshotAt, lastEnding, type Recording } from './stepper/snapshots.ts';
import { placeOfEnding } from './terminal/endings.ts';
import type { Session } from './terminal/session.ts';

/** What the pane beside the editor shows. */
export type View =
  | { readonly kind: 'welcome' }
  | { readonly kind: 'terminal'; readonly session: Session }
  | {
      readonly kind: 'report';
      readonly program: Program;
      readonly report: Report;
      readonly index: number;
    }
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
  return !isSameProgram(view.kind === 'report' ? view.program : view.recording.program, program);
}

const faultAt = (place?: Place | null): LineMark | null =>
  place ? { ...place, kind: 'fault' } : null;

/** The line of the editor that the view is about. */
export function markFor(view: View): LineMark | null {
  switch (view.kind) {
    case 'welcome':
      return null;
    case 'terminal':
      return faultAt(placeOfEnding(view.session.ending));
    case 'report':
      return faultAt(view.report.faults[view.index]?.place);
    case 'stepper': {
      const { result } = view.recording;
      const { place } = snapshotAt(result, view.index);
      return place ? { ...place, kind: 'step' } : faultAt(placeOfEnding(lastEnding(result)));
    }
  }
}
