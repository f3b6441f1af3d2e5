import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import { withSubmissions } from '../../../marking/add-files.ts';
import type { Collection } from '../../../marking/collect-submissions.ts';
import { isOwnAssignment } from '../../../marking/own-assignment.ts';
import { isWorkbook } from '../../../marking/paths.ts';
import {
  assignmentOf,
  sheetFor,
  withSheet,
  type Marked,
  type Sheet,
} from '../../../marking/sheet.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { InputError } from '../../../words/input-error.ts';
import { writeProgress } from '../../../work/progress-format.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { droppedFiles, handedIn } from '../../common/handed-in.ts';
import { DropZone } from '../DropZone.tsx';
import type { Checking } from './use-checking.ts';
import type { KeptDesk } from './use-desk.ts';

interface Props {
  kept: KeptDesk;
  settings: Settings;
  checking: Checking;
  offered: readonly Marked[];
  onGradebook: (file: HandedInFile) => void;
  hasGivenCases: boolean;
  /** The files are the lecturer's own solution and cases. */
  onCases: (files: HandedInFile[]) => void;
}

interface News {
  /** The id of the sheet that it is about. */
  readonly sheet: string;
  readonly text: string;
  readonly isRefused?: boolean;
  readonly passedOver?: readonly string[];
  /** Files that look like another assignment's. They join no sheet until the marker says which. */
  readonly held?: Collection & { readonly files: HandedInFile[] };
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

/** A student's link to continue on another device holds their work, as a progress file does. */
function LinkField({ onLink }: { onLink: (file: Promise<HandedInFile[]>) => void }): JSX.Element {
  async function fileFor(link: string): Promise<HandedInFile[]> {
    const { readProgressFragment } = await import('../../../storage/work/progress-link.ts');
    const read = readProgressFragment(link.trim().replace(/^[^#]*/, ''));
    if (read.kind === 'refused') throw new InputError(read.message);
    const name = `Link of ${new Date().toLocaleString('sv').replaceAll(':', '.')}.json`;
    return [handedIn(new File([writeProgress(read.progress)], name))];
  }

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onLink(fileFor(new FormData(event.currentTarget).get('link') as string));
    event.currentTarget.reset();
  }

  return (
    <form class="row" onSubmit={submit}>
      <label class="row">
        Or paste one student’s link
        <input name="link" autocomplete="off" required />
      </label>
      <button class="button">Add it</button>
    </form>
  );
}

export function AddFiles(props: Props): JSX.Element {
  const { kept, settings, checking, offered, onGradebook, onCases } = props;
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
    if (
      isOwnAssignment(
        files,
        target.marks.length === 0 && (props.hasGivenCases || Boolean(target.spec?.own)),
      )
    ) {
      setNews(null);
      return onCases(files);
    }
    const assignment = assignmentOf(target);
    const { collectSubmissions } = await import('../../../marking/collect-submissions.ts');
    const collection = await collectSubmissions(files, assignment);
    if (!collection.lookalike) return add(collection, target);
    const text = `These files look like ${collection.lookalike.title}, but this sheet is for ${assignment.title}. Nothing has been marked yet.`;
    setNews({ sheet: target.id, text, isRefused: true, held: { ...collection, files } });
  }

  async function take(
    files: HandedInFile[] | Promise<HandedInFile[]>,
    chosen?: Sheet,
  ): Promise<void> {
    await kept.loaded();
    // The marker may choose another sheet while a large zip is being opened.
    const sheet = kept.current().open;
    setNews({ sheet: sheet.id, text: 'Opening the files…' });
    try {
      await sort(await files, chosen ?? sheet);
    } catch (error) {
      const text = error instanceof InputError ? error.message : UNREADABLE;
      setNews({ sheet: sheet.id, text, isRefused: true });
    }
  }

  function addAnyway(held: Collection): void {
    const submissions = held.submissions.map((each) => ({ ...each, isVouchedFor: true }));
    add({ ...held, submissions }, open);
  }

  const pick = (files: File[]): void => void take(files.map((file) => handedIn(file)));
  const held = news?.held;
  const lookalike = offered.find(({ id }) => id === held?.lookalike?.id);
  const wanted = open.spec?.lessons ? 'students’ progress files' : '.py files';
  return (
    <>
      <DropZone onDrop={(dropped) => void take(droppedFiles(dropped))}>
        <div class={hasRows ? 'row centred' : 'stack roomy'}>
          <p class="invitation">
            {hasRows
              ? 'Drop late files to add them'
              : `Drop the zip from your LMS, a folder, or ${wanted}`}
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
      {open.spec?.lessons && <LinkField onLink={(files) => void take(files)} />}
      <div ref={status} class="stack notices" role="status">
        {news?.text && <p class={news.isRefused ? 'notice bad' : 'notice'}>{news.text}</p>}
        {held && lookalike && (
          <p class="row">
            <button
              class="button primary"
              onClick={() => void take(held.files, sheetFor(kept.desk.sheets, lookalike, settings))}
            >
              Mark them as {lookalike.title}
            </button>
            {held.submissions.length > 0 && (
              <button class="button" onClick={() => addAnyway(held)}>
                No, they are {assignmentOf(open).title}
              </button>
            )}
          </p>
        )}
      </div>
      <PassedOver paths={news?.passedOver ?? []} />
    </>
  );
}
