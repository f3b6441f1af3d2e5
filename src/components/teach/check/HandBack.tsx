import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import { needsLocating } from '../../../marking/check-marks.ts';
import { pointsOf } from '../../../marking/points.ts';
import { assignmentOf } from '../../../marking/sheet.ts';
import { byStudent, type HandedInFile } from '../../../marking/submission.ts';
import { downloadFile } from '../../../site/download.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { handedIn } from '../../common/handed-in.ts';
import { GradebookFill } from './GradebookFill.tsx';
import type { SheetProps } from './sheet-props.ts';

interface Props extends Pick<SheetProps, 'sheet' | 'settings'> {
  file: HandedInFile | null;
  onFile: (file: HandedInFile) => void;
}

const NOT_LOADED = 'That could not be done. Check your connection and try again.';

/** Grades and feedback for the LMS, and the sheet itself. */
export function HandBack({ sheet, settings, file, onFile }: Props): JSX.Element {
  const { marks, weights } = sheet;
  const [news, setNews] = useState<readonly string[]>([]);
  const [isBusy, setIsBusy] = useState(false);

  async function saveCsv(): Promise<string[]> {
    const { markSheetCsv } = await import('../../../marking/sheet-csv.ts');
    downloadFile(
      'mark-sheet.csv',
      markSheetCsv(
        marks.toSorted((a, b) => byStudent(a.submission, b.submission)),
        weights,
      ),
      'text/csv',
    );
    return [];
  }

  async function saveFeedback(): Promise<string[]> {
    setNews(['Writing the feedback…']);
    const { feedbackZip } = await import('../../../marking/feedback/feedback-zip.ts');
    const { zip, notes } = await feedbackZip(marks, {
      assignment: assignmentOf(sheet),
      weights,
      answers: settings.answers,
    });
    downloadFile('feedback.zip', zip, 'application/zip');
    const undecided = marks.filter((mark) => pointsOf(mark, weights) === null).length;
    return [
      'Upload feedback.zip with “Re-Upload Submissions” in Canvas, or “Upload multiple feedback files in a zip” in Moodle.',
      ...(undecided > 0
        ? [
            `The points are still undecided for ${count(undecided, 'student')}, and their feedback says so.`,
          ]
        : []),
      ...(marks.some(needsLocating)
        ? ['The search for faulty lines had not ended, so some of the feedback names no line.']
        : []),
      ...notes,
    ];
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
    <section class="card stack">
      <h2>Send back</h2>
      <p class="muted">
        For grades, choose or drop Canvas’s gradebook export or Moodle’s grading worksheet. You get
        it back filled in.
      </p>
      <p class="row">
        <FilePicker
          label="Choose the gradebook"
          onPick={([picked]) => picked && onFile(handedIn(picked))}
        />
        <button class="button" aria-disabled={isBusy} onClick={() => start(saveFeedback)}>
          Download the feedback
        </button>
        <button class="button" aria-disabled={isBusy} onClick={() => start(saveCsv)}>
          Download the CSV
        </button>
      </p>
      {file && <GradebookFill key={file} file={file} sheet={sheet} />}
      <div class="stack notices" role="status">
        {news.map((line) => (
          <p class="notice">{line}</p>
        ))}
      </div>
    </section>
  );
}
