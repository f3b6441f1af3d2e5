import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import { needsLocating } from '../../../marking/check-marks.ts';
import { samePrograms } from '../../../marking/same-programs.ts';
import { assignmentOf, type Sheet } from '../../../marking/sheet.ts';
import { byStudent, type HandedInFile } from '../../../marking/submission.ts';
import { downloadFile } from '../../../site/download.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { handedIn } from '../../common/handed-in.ts';
import { GradebookFill } from './GradebookFill.tsx';
import type { SheetProps } from './use-desk.ts';

interface Props extends Pick<SheetProps, 'sheet' | 'settings' | 'models'> {
  file?: HandedInFile;
  onFile: (file: HandedInFile) => void;
}

const NOT_LOADED = 'That could not be done. Check your connection and try again.';
const NO_LINES =
  'The search for faulty lines had not ended, so some of the feedback names no line.';

function fileNameFor({ name }: Sheet, what: string): string {
  return `${name}-${what}`.toLowerCase().replace(/[^\p{L}\p{N}.]+/gu, '-');
}

/** Grades and feedback for the LMS, and the sheet itself. */
export function HandBack({ sheet, settings, models, file, onFile }: Props): JSX.Element {
  const { marks } = sheet;
  const [news, setNews] = useState<readonly string[]>([]);
  const [isBusy, setIsBusy] = useState(false);

  async function saveCsv(): Promise<string[]> {
    const { markSheetCsv } = await import('../../../marking/sheet-csv.ts');
    const inOrder = marks.toSorted((a, b) => byStudent(a.submission, b.submission));
    downloadFile(
      fileNameFor(sheet, 'mark-sheet.csv'),
      markSheetCsv(inOrder, sheet, samePrograms(sheet, models)),
      'text/csv',
    );
    return [];
  }

  async function saveFeedback(): Promise<string[]> {
    setNews(['Writing the feedback…']);
    const { feedbackZip } = await import('../../../marking/feedback/feedback-zip.ts');
    const context = { ...sheet, assignment: assignmentOf(sheet), answers: settings.answers };
    const { zip, files, notes } = await feedbackZip(marks, context);
    if (files > 0) downloadFile(`2-${fileNameFor(sheet, 'feedback.zip')}`, zip, 'application/zip');
    const wrote = `Wrote the feedback for ${count(files, 'student')}.`;
    return [wrote, ...notes, ...(marks.some(needsLocating) ? [NO_LINES] : [])];
  }

  function start(save: () => Promise<string[]>): void {
    if (isBusy) return;
    setIsBusy(true);
    void save()
      .catch(() => [NOT_LOADED])
      .then(setNews)
      .finally(() => setIsBusy(false));
  }

  return (
    <section class="card stack" id="send-back">
      <h2>Send back</h2>
      <h3>1. The grades</h3>
      <p class="muted">
        Choose or drop Canvas’s gradebook export or Moodle’s grading worksheet. You get a file to
        upload, with every grade that is settled.
      </p>
      <p>
        <FilePicker
          label="Choose the gradebook"
          onPick={([picked]) => picked && onFile(handedIn(picked))}
        />
      </p>
      {file && (
        <GradebookFill
          key={file}
          file={file}
          sheet={sheet}
          saveAs={`1-${fileNameFor(sheet, 'grades.csv')}`}
        />
      )}
      <h3>2. The feedback</h3>
      <p class="muted">
        Upload it after the grades: once Moodle has the feedback, it skips the worksheet’s grades.
        Use “Re-Upload Submissions” in Canvas, or “Upload multiple feedback files in a zip” in
        Moodle.
      </p>
      <p>
        <button class="button" aria-disabled={isBusy} onClick={() => start(saveFeedback)}>
          Download the feedback
        </button>
      </p>
      <div class="stack notices" role="status">
        {news.map((line) => (
          <p class="notice">{line}</p>
        ))}
      </div>
      <h3>For your own records</h3>
      <p>
        <button class="button" aria-disabled={isBusy} onClick={() => start(saveCsv)}>
          Download the CSV
        </button>
      </p>
    </section>
  );
}
