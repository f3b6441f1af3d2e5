import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import { withSubmissions } from '../../../marking/add-files.ts';
import type { Collection } from '../../../marking/collect-submissions.ts';
import { isWorkbook } from '../../../marking/paths.ts';
import { assignmentOf, sheetFor, withSheet, type Sheet } from '../../../marking/sheet.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { InputError } from '../../../words/input-error.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { droppedFiles, handedIn } from '../../common/handed-in.ts';
import { DropZone } from '../DropZone.tsx';
import type { Checking } from './use-checking.ts';
import type { KeptDesk } from './use-desk.ts';

interface Props {
  kept: KeptDesk;
  settings: Settings;
  checking: Checking;
  onGradebook: (file: HandedInFile) => void;
}

interface News {
  /** The id of the sheet that it is about. */
  readonly sheet: string;
  readonly text: string;
  readonly isRefused?: boolean;
  readonly passedOver?: readonly string[];
  /** Files that look like another assignment's. They join no sheet until the marker says which. */
  readonly held?: Collection;
}

const UNREADABLE = 'Those files could not be opened. Check your connection, or try a zip of them.';
const MOST_SHOWN = 50;

function PassedOver({ paths }: { paths: readonly string[] }): JSX.Element | null {
  const unshown = paths.length - MOST_SHOWN;
  if (paths.length === 0) return null;
  return (
    <details>
      <summary>Files that are not programs and got no row ({paths.length})</summary>
      <ul class="muted">
        {paths.slice(0, MOST_SHOWN).map((path) => (
          <li>{path}</li>
        ))}
        {unshown > 0 && <li>and {unshown} more</li>}
      </ul>
    </details>
  );
}

export function AddFiles({ kept, settings, checking, onGradebook }: Props): JSX.Element {
  const [latest, setNews] = useState<News | null>(null);
  const status = useRef<HTMLDivElement>(null);
  const { open } = kept.desk;
  const hasRows = open.marks.length > 0;
  const news = latest?.sheet === open.id ? latest : null;
  // Files may be dropped anywhere, far from here.
  useEffect(() => {
    if (latest?.text && hasRows) status.current?.scrollIntoView({ block: 'nearest' });
  }, [latest]);

  function add({ submissions, passedOver }: Collection, target: Sheet): void {
    let before = target;
    checking.restart((now) => {
      before = now.sheets.find(({ id }) => id === target.id) ?? target;
      return withSheet(now, withSubmissions(before, submissions));
    });
    const { marks } = kept.current().open;
    const changed = before.marks.filter(
      ({ submission }, index) => submission.files !== marks[index]?.submission.files,
    );
    const added = marks.slice(before.marks.length);
    const unclaimed = added.some(({ submission }) => submission.isUnclaimed)
      ? ' Open each new row that has no id, and say whose it is.'
      : '';
    const text = `Added ${count(added.length, 'new row')}, and new files for ${count(changed.length, 'student')} on the sheet.${unclaimed}`;
    setNews({ sheet: target.id, text: before.marks.length > 0 ? text : '', passedOver });
    if (before.marks.length === 0) scrollTo(0, 0);
  }

  async function sort(files: HandedInFile[], target: Sheet): Promise<void> {
    const [only, another] = files;
    if (only && !another && (/\.[ct]sv$/i.test(only.path) || isWorkbook(only.path))) {
      if (target.marks.length === 0)
        throw new InputError(
          'Add the students’ files first, and the gradebook afterwards, as CSV.',
        );
      setNews(null);
      return onGradebook(only);
    }
    const assignment = assignmentOf(target);
    const { collectSubmissions } = await import('../../../marking/collect-submissions.ts');
    const collection = await collectSubmissions(files, assignment);
    if (!collection.lookalike) return add(collection, target);
    const text = `These files look like ${collection.lookalike.title}, but this sheet is for ${assignment.title}. Nothing has been marked yet.`;
    setNews({ sheet: target.id, text, isRefused: true, held: collection });
  }

  async function take(files: HandedInFile[] | Promise<HandedInFile[]>): Promise<void> {
    await kept.loaded();
    // The marker may choose another sheet while a large zip is being opened.
    const target = kept.current().open;
    setNews({ sheet: target.id, text: 'Opening the files…' });
    await sort(await files, target).catch((error) => {
      const text = error instanceof InputError ? error.message : UNREADABLE;
      setNews({ sheet: target.id, text, isRefused: true });
    });
  }

  function addAnyway(held: Collection): void {
    const submissions = held.submissions.map((each) => ({ ...each, isVouchedFor: true }));
    add({ ...held, submissions }, open);
  }

  const pick = (files: File[]): void => void take(files.map((file) => handedIn(file)));
  const held = news?.held;
  const lookalike = held?.lookalike;
  return (
    <>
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
              isPrimary={!hasRows && !held}
              onPick={pick}
            />
            <FilePicker label="Choose a folder" takes="folder" onPick={pick} />
          </p>
        </div>
      </DropZone>
      <div ref={status} class="stack notices" role="status">
        {news?.text && <p class={news.isRefused ? 'notice bad' : 'notice'}>{news.text}</p>}
        {held && lookalike && (
          <p class="row">
            <button
              class="button primary"
              onClick={() => add(held, sheetFor(kept.desk.sheets, lookalike, settings))}
            >
              Mark them as {lookalike.title}
            </button>
            <button class="button" onClick={() => addAnyway(held)}>
              No, they are {assignmentOf(open).title}
            </button>
          </p>
        )}
      </div>
      <PassedOver paths={news?.passedOver ?? []} />
    </>
  );
}
