import type { Report } from '../../checker/report.ts';
import { sourceOf } from '../../python/program.ts';
import type { LineMark } from './editor/marked-line.ts';
import { momentAt, lastEnding, type Recording } from './stepper/moments.ts';
import { lineOfEnding } from './terminal/endings.ts';
import type { Session } from './terminal/session.ts';

/** What the pane beside the editor shows. */
export type View =
  | { readonly kind: 'welcome' }
  | { readonly kind: 'terminal'; readonly session: Session }
  | {
      readonly kind: 'report';
      readonly source: string;
      readonly report: Report;
      readonly place: number;
    }
  | {
      readonly kind: 'stepper';
      readonly recording: Recording;
      readonly place: number;
      /** The view to go back to. */
      readonly opener: View;
    };

/** True when the code has been edited since the view was made from it. */
export function isOutOfDate(view: View, source: string): boolean {
  switch (view.kind) {
    case 'welcome':
      return false;
    case 'terminal':
      return sourceOf(view.session.request.program) !== source;
    case 'report':
      return view.source !== source;
    case 'stepper':
      return view.recording.source !== source;
  }
}

const faultAt = (line: number | null | undefined): LineMark | null =>
  line ? { line, kind: 'fault' } : null;

/** The line of the editor that the view is about. */
export function markFor(view: View): LineMark | null {
  switch (view.kind) {
    case 'welcome':
      return null;
    case 'terminal':
      return faultAt(lineOfEnding(view.session.ending));
    case 'report':
      return faultAt(view.report.faults[view.place]?.place?.line);
    case 'stepper': {
      const { result } = view.recording;
      const { line } = momentAt(result, view.place);
      return line === null ? faultAt(lineOfEnding(lastEnding(result))) : { line, kind: 'step' };
    }
  }
}
