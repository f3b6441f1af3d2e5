import type { JSX } from 'preact';
import { hangman } from '../../../assignments/hangman/hangman.ts';
import { checkProgram } from '../../../checker/check-program.ts';
import type { Report } from '../../../checker/report.ts';
import { programOf } from '../../../python/program.ts';
import type { Settings } from '../../../settings/settings.ts';
import { Bench } from '../Bench.tsx';

interface Props {
  source: string;
  report: Report;
  settings: Settings;
}

/** A file that has been checked, to read, play and step through. It cannot be edited. */
export function ProgramViewer({ source, report, settings }: Props): JSX.Element {
  return (
    <Bench
      key={source}
      fileName="hangman.py"
      source={source}
      report={report}
      check={(checked, context) =>
        checkProgram(hangman, programOf(hangman.fileName, checked), { ...context, settings })
      }
    />
  );
}
