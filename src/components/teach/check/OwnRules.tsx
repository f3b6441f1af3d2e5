import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LARGEST_DATA } from '../../../marking/limits.ts';
import {
  openOwnAssignment,
  plainName,
  type OwnAssignment,
} from '../../../marking/own-assignment.ts';
import { nameOf } from '../../../marking/paths.ts';
import { assignmentFor, blankSheet, withOwnCases, withSheet } from '../../../marking/sheet.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { courseFiles, pagePython } from '../../../site/page-python.ts';
import { InputError } from '../../../words/input-error.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { handedIn } from '../../common/handed-in.ts';
import { exampleFiles, examplesFor } from './examples.ts';
import { OwnCases } from './OwnCases.tsx';
import type { Checking } from './use-checking.ts';
import { onOpenSheet, type KeptDesk } from './use-desk.ts';

interface Props {
  kept: KeptDesk;
  settings: Settings;
  checking: Checking;
  /** Her files, when they were dropped on the page. */
  dropped?: HandedInFile[];
}

type News = { text: string; isRefused?: boolean; held?: OwnAssignment };

async function readAhead(file: HandedInFile): Promise<HandedInFile> {
  const bytes = file.size <= LARGEST_DATA && (await file.read().catch(() => null));
  return bytes ? { ...file, read: () => Promise.resolve(bytes) } : file;
}

/** Makes an assignment from a lecturer's solution.py and cases.py, and shows what it will compare. */
export function OwnRules({ kept, settings, checking, dropped }: Props): JSX.Element {
  const [news, setNews] = useState<News | null>(null);
  // The files that were refused, so that the mended one can come alone.
  const refused = useRef<HandedInFile[]>([]);
  const { open } = kept.desk;
  const own = open.spec?.own;

  function use(made: OwnAssignment, isNew: boolean): void {
    setNews(null);
    if (!isNew)
      return checking.restart(onOpenSheet((sheet) => withOwnCases(sheet, made, settings)));
    const assignment = assignmentFor({ own: made });
    checking.restart((now) => withSheet(now, blankSheet(assignment, settings, now.sheets)));
  }

  async function take(files: HandedInFile[] | Promise<HandedInFile[]>): Promise<void> {
    setNews({ text: 'Running your solution on each case…' });
    document.getElementById('own-rules')?.scrollIntoView({ block: 'nearest' });
    try {
      const context = { run: pagePython().run, files: await courseFiles() };
      // Read now, because a file cannot be read once it has been edited on the disk.
      const given = await Promise.all((await files).map(readAhead));
      const [only, another] = given;
      const isAlone = only !== undefined && !another;
      const others = isAlone
        ? refused.current.filter(({ path }) => plainName(path) !== plainName(only.path))
        : [];
      refused.current = [...others.map((file) => ({ ...file, path: nameOf(file.path) })), ...given];
      const made = await openOwnAssignment(refused.current, context, isAlone ? own?.sources : {});
      refused.current = [];
      await kept.loaded();
      const now = kept.current().open;
      const isOwn = now.spec?.own !== undefined;
      if (!isOwn || now.marks.length === 0) return use(made, !isOwn);
      setNews({
        text: `Your files work. Are they new cases for “${now.name}”, or a new assignment?`,
        held: made,
      });
    } catch (error) {
      const text =
        error instanceof InputError
          ? error.message
          : 'Python could not be loaded. Check your connection and try again.';
      setNews({ text, isRefused: true });
    }
  }
  useEffect(() => void (dropped && take(dropped)), [dropped]);

  const held = news?.held;
  return (
    <section class="card stack" id="own-rules">
      <h2>{own ? `Your cases for ${own.title}` : 'Your own rules'}</h2>
      {own ? (
        <OwnCases key={own} own={own} isOpen={open.marks.length === 0} />
      ) : (
        <p>
          To mark any other assignment, give your <code>solution.py</code>, and a{' '}
          <code>cases.py</code> that says what to type into it. They stay in this browser. The
          easiest way is to open an example, download its two files and change them.
        </p>
      )}
      <p class="row">
        <FilePicker
          label={own ? 'Choose changed files' : 'Choose your two files'}
          takes="files"
          onPick={(files) => void take(files.map((file) => handedIn(file)))}
        />
        {!own &&
          examplesFor(settings).map(({ folder, title }) => (
            <button class="button" onClick={() => void take(exampleFiles(folder))}>
              Example: {title}
            </button>
          ))}
      </p>
      <div class="stack notices" role="status">
        {news && <p class={`notice as-written ${news.isRefused ? 'bad' : ''}`}>{news.text}</p>}
        {held && (
          <p class="row">
            <button class="button" onClick={() => use(held, false)}>
              Check this class again with them
            </button>
            <button class="button" onClick={() => use(held, true)}>
              Start a new sheet
            </button>
          </p>
        )}
      </div>
    </section>
  );
}
