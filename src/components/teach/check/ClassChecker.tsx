import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import { count } from '../../../dialogue/wording.ts';
import { addSubmissions, assignmentOf, emptySheet } from '../../../marking/sheet.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { InputError } from '../../../words/input-error.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { droppedFiles, handedIn } from '../../common/handed-in.ts';
import { DropZone } from '../DropZone.tsx';
import { HandBack } from './HandBack.tsx';
import { KeepingNotice } from './KeepingNotice.tsx';
import { MarkSheet } from './MarkSheet.tsx';
import { PassedOver } from './PassedOver.tsx';
import { Progress, StageNotice } from './Progress.tsx';
import { SheetChoices } from './SheetChoices.tsx';
import { useChecking } from './use-checking.ts';
import { useSheet } from './use-sheet.ts';

const UNREADABLE = 'Those files could not be opened. Check your connection, or try a zip of them.';

interface LastDrop {
  readonly text: string;
  readonly isRefused?: boolean;
  readonly passedOver?: readonly string[];
}

export function ClassChecker({ settings }: { settings: Settings }): JSX.Element {
  const kept = useSheet(emptySheet(ASSIGNMENTS[0], settings));
  const { sheet, keeping } = kept;
  const checking = useChecking(kept, settings);
  const [drop, setDrop] = useState<LastDrop | null>(null);
  const [gradebook, setGradebook] = useState<HandedInFile | null>(null);
  const hasRows = sheet.marks.length > 0;

  async function add(files: HandedInFile[]): Promise<LastDrop | null> {
    const before = kept.current().marks;
    const [only, ...others] = files;
    if (only && others.length === 0 && /\.[ct]sv$/i.test(only.path)) {
      if (before.length === 0)
        throw new InputError('Add the students’ files first, and the gradebook afterwards.');
      setGradebook(only);
      return null;
    }
    const { fileName } = assignmentOf(kept.current());
    const { collectSubmissions } = await import('../../../marking/collect-submissions.ts');
    const { submissions, passedOver } = await collectSubmissions(files, fileName);
    checking.restart((now) => ({
      ...now,
      marks: addSubmissions(now.marks, submissions, fileName),
    }));
    const after = kept.current().marks;
    const changed = before.filter(
      ({ submission }, index) => submission !== after[index]?.submission,
    ).length;
    const text = `Added ${count(after.length - before.length, 'new student')}, and new files for ${count(changed, 'student')} on the sheet.`;
    return { text: before.length > 0 ? text : '', passedOver };
  }

  async function take(files: HandedInFile[] | Promise<HandedInFile[]>): Promise<void> {
    setDrop({ text: 'Opening the files…' });
    try {
      await kept.loaded();
      setDrop(await add(await files));
    } catch (error) {
      setDrop({ text: error instanceof InputError ? error.message : UNREADABLE, isRefused: true });
    }
  }

  function deleteSheet(): void {
    checking.restart((now) => ({ ...now, marks: [] }));
    setDrop({ text: 'The sheet has been deleted.' });
    setGradebook(null);
  }

  const pick = (files: File[]): void => void take(files.map((file) => handedIn(file)));
  const notice = (
    <KeepingNotice keeping={keeping} rows={sheet.marks.length} onDelete={deleteSheet} />
  );
  if (keeping === 'elsewhere') return notice;

  return (
    <div class="stack loose">
      <section class="card stack">
        <SheetChoices
          sheet={sheet}
          settings={settings}
          onRework={checking.restart}
          onChange={kept.update}
        />
        <DropZone onDrop={(dropped) => void take(droppedFiles(dropped))}>
          <div class={hasRows ? 'row centred' : 'stack roomy'}>
            <p class="invitation">
              {hasRows
                ? 'Drop late files to add them'
                : 'Drop the zip from your LMS, a folder, or .py files'}
            </p>
            <p class="row centred">
              <FilePicker
                label="Choose files or a zip"
                takes="files"
                isPrimary={!hasRows}
                onPick={pick}
              />
              <FilePicker label="Choose a folder" takes="folder" onPick={pick} />
            </p>
          </div>
        </DropZone>
        <div class="stack notices" role="status">
          {drop?.text && <p class={drop.isRefused ? 'notice bad' : 'notice'}>{drop.text}</p>}
          {hasRows && <StageNotice marks={sheet.marks} stage={checking.stage} />}
        </div>
        {hasRows && <Progress marks={sheet.marks} checking={checking} />}
        <PassedOver paths={drop?.passedOver ?? []} />
        {notice}
      </section>
      {hasRows && (
        <HandBack sheet={sheet} settings={settings} file={gradebook} onFile={setGradebook} />
      )}
      {hasRows && (
        <MarkSheet
          sheet={sheet}
          settings={settings}
          onRework={checking.restart}
          onChange={kept.update}
        />
      )}
    </div>
  );
}
