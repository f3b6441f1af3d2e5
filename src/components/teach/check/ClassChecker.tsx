import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import { markedLessons } from '../../../marking/lessons-done.ts';
import { assignmentFor, type Marked } from '../../../marking/sheet.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import { deleteUnreadable, type StoredSheets } from '../../../storage/mark-sheet.ts';
import { AddFiles } from './AddFiles.tsx';
import { HandBack } from './HandBack.tsx';
import { MarkSheet } from './MarkSheet.tsx';
import { OwnRules } from './OwnRules.tsx';
import { Progress } from './Progress.tsx';
import { SchemeChoices } from './SchemeChoices.tsx';
import { SheetList } from './SheetList.tsx';
import { useChecking } from './use-checking.ts';
import { onOpenSheet, useDesk, type SheetProps } from './use-desk.ts';

function Trouble(props: { text: string; action: string; onAct: () => void }): JSX.Element {
  return (
    <p class="notice bad row apart">
      <span role="alert">{props.text}</span>
      <button class="button small" onClick={props.onAct}>
        {props.action}
      </button>
    </p>
  );
}

function askAndDelete(stored: StoredSheets): void {
  if (
    confirm('Delete what could not be opened, with its points and comments? This cannot be undone.')
  )
    void deleteUnreadable(stored).then(() => location.reload());
}

interface Props extends Pick<SheetProps, 'settings' | 'models'> {
  /** The course's lessons, in order. */
  slugs: readonly string[];
}

export function ClassChecker({ settings, models, slugs }: Props): JSX.Element {
  const [offered, setOffered] = useState<readonly Marked[]>(ASSIGNMENTS);
  useEffect(() => {
    void import('virtual:lesson-checks').then(({ default: checks }) =>
      setOffered([...ASSIGNMENTS, assignmentFor({ lessons: markedLessons(slugs, checks) })]),
    );
  }, []);
  const [ownFiles, setOwnFiles] = useState<HandedInFile[]>();
  const kept = useDesk(settings);
  const { desk, keeping, stored } = kept;
  const checking = useChecking(kept, settings);
  // By sheet, so that one assignment's gradebook and column are never filled from another's marks.
  const [gradebooks, setGradebooks] = useState<Record<string, HandedInFile | undefined>>({});
  const sheet = desk.open;
  const hasRows = sheet.marks.length > 0;
  const setGradebook = (file: HandedInFile): void =>
    setGradebooks((all) => ({ ...all, [kept.current().open.id]: file }));
  const props: SheetProps = {
    sheet,
    settings,
    models,
    onChange: (change) => kept.update(onOpenSheet(change)),
    onRework: (change) => checking.restart(onOpenSheet(change)),
  };

  if (keeping === 'elsewhere') {
    const text = 'This page is now open in another tab, and your sheets have moved there.';
    return <Trouble text={text} action="Use it here" onAct={() => location.reload()} />;
  }

  return (
    <div class="stack">
      <SheetList desk={desk} offered={offered} settings={settings} onChange={checking.restart} />
      {keeping === 'not kept' && (
        <p class="notice bad" role="alert">
          The sheet is not being saved, because this browser’s storage is full or denied. Download
          your results before you leave.
        </p>
      )}
      {stored && stored.unreadable.length > 0 && (
        <Trouble
          text="A sheet is stored here, but it could not be opened. Reload to try again."
          action="Delete it"
          onAct={() => askAndDelete(stored)}
        />
      )}
      {hasRows && (
        <MarkSheet key={sheet.id} {...props}>
          <Progress marks={sheet.marks} checking={checking} />
        </MarkSheet>
      )}
      <section class="card stack" id="add-files">
        <AddFiles
          kept={kept}
          settings={settings}
          checking={checking}
          offered={offered}
          onGradebook={setGradebook}
          hasGivenCases={ownFiles !== undefined}
          onCases={setOwnFiles}
        />
        {!hasRows && <SchemeChoices {...props} />}
      </section>
      {hasRows && (
        <HandBack
          key={`back ${sheet.id}`}
          {...props}
          file={gradebooks[sheet.id]}
          onFile={setGradebook}
        />
      )}
      <OwnRules kept={kept} settings={settings} checking={checking} dropped={ownFiles} />
      {hasRows && keeping === 'kept' && (
        <p class="muted">
          Your sheets and the students’ files stay in this browser until you delete them. On a
          shared computer, delete them when you finish.
        </p>
      )}
    </div>
  );
}
