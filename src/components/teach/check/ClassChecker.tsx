import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HandedInFile } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { deleteUnreadable, type StoredSheets } from '../../../storage/mark-sheet.ts';
import { AddFiles } from './AddFiles.tsx';
import { HandBack } from './HandBack.tsx';
import { MarkSheet } from './MarkSheet.tsx';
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

export function ClassChecker({ settings }: { settings: Settings }): JSX.Element {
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
    onChange: (change) => kept.update(onOpenSheet(change)),
    onRework: (change) => checking.restart(onOpenSheet(change)),
  };

  if (keeping === 'elsewhere') {
    const text = 'This page is now open in another tab, and your sheets have moved there.';
    return <Trouble text={text} action="Use it here" onAct={() => location.reload()} />;
  }

  return (
    <div class="stack">
      <SheetList desk={desk} settings={settings} onChange={checking.restart} />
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
        <AddFiles kept={kept} settings={settings} checking={checking} onGradebook={setGradebook} />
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
      {hasRows && keeping === 'kept' && (
        <p class="muted">
          Your sheets and the students’ files stay in this browser until you delete them. On a
          shared computer, delete them when you finish.
        </p>
      )}
    </div>
  );
}
