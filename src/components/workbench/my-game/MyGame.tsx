import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hangman } from '../../../assignments/hangman/hangman.ts';
import { LARGEST_PROGRAM } from '../../../marking/limits.ts';
import { programOf, sourceOf } from '../../../python/program.ts';
import type { Settings } from '../../../settings/settings.ts';
import { LESSONS_FILE, MY_GAME_FILE, pythonFileName } from '../../../storage/work/file-names.ts';
import { SavedFile } from '../../../storage/work/saved-file.ts';
import { Workbench } from '../Workbench.tsx';
import { PythonCredit } from '../PythonCredit.tsx';
import { SavedWork } from '../SavedWork.tsx';
import { useSavedFile } from '../use-saved-file.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { openFile } from './open-file.ts';
import { Outcome, type Message } from './Outcome.tsx';
import { ProgressTransfer } from './ProgressTransfer.tsx';

interface Props {
  settings: Settings;
  /** The course's lessons, in order. */
  slugs: readonly string[];
  /** The names that their work is saved under. */
  files: readonly string[];
}

const WELCOME = (
  <div class="welcome">
    <p>
      <b>Run</b> lets you play your game here.
    </p>
    <p>
      <b>Check</b> plays it many times over, with awkward guesses too, and shows you the turn where
      it goes wrong. Your own wording is fine.
    </p>
    <PythonCredit />
  </div>
);

/** Runs and checks any hangman.py. It has a saved file of its own, apart from the lessons' one. */
export function MyGame({ settings, slugs, files }: Props): JSX.Element {
  const file = useSavedFile(MY_GAME_FILE);
  const [message, setMessage] = useState<Message | null>(null);
  // The built page cannot know what this browser has saved, and its buttons do nothing yet.
  const [isAwake, setIsAwake] = useState(false);
  useLayoutEffect(() => setIsAwake(true), []);

  const refuse = (text: string): void => setMessage({ tone: 'bad', text });

  function show(source: string, origin: string): void {
    const isReplacing = file.source.trim() !== '' && file.source !== source;
    file.replace(source);
    const kept = isReplacing ? ' What you had is under Earlier versions.' : '';
    setMessage({ tone: 'good', text: `Opened ${origin}.${kept}` });
  }

  async function open(chosen: File): Promise<void> {
    const opened = await openFile(chosen, LARGEST_PROGRAM);
    if (opened.kind === 'text') show(opened.text, chosen.name);
    else refuse(opened.message);
  }

  function drop(event: DragEvent): void {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    event.stopPropagation();
    void open(dropped);
  }

  function copyFromLessons(): void {
    const { source } = new SavedFile(LESSONS_FILE);
    if (source === '') refuse('You have not written anything in the lessons in this browser yet.');
    else show(source, 'a copy of your file from the lessons');
  }

  function sendToLessons(): void {
    if (file.source.trim() === '') return refuse('Open or paste your file first.');
    const lessonsFile = new SavedFile(LESSONS_FILE);
    lessonsFile.replace(file.source);
    if (!lessonsFile.isSaving)
      return refuse('This browser is not saving, so the lessons cannot get the file.');
    const text = 'The lessons now use this code. What they had is under their Earlier versions.';
    setMessage({ tone: 'good', text });
  }

  return (
    <fieldset class="stack loose" disabled={!isAwake}>
      <div class="stack" onDragOver={(event) => event.preventDefault()} onDropCapture={drop}>
        <div class="row screen-only">
          <FilePicker
            label="Open a file"
            isPrimary
            onPick={([picked]) => picked && void open(picked)}
          />
          <button class="button" onClick={copyFromLessons}>
            Copy from the lessons
          </button>
          <button class="button" onClick={sendToLessons}>
            Use in the lessons
          </button>
          <Outcome message={message} />
        </div>
        <div class="workbench-place">
          {isAwake ? (
            <Workbench
              program={programOf(pythonFileName(file.name), file.source)}
              assignment={hangman}
              settings={settings}
              welcome={WELCOME}
              afterPass="Your game plays by the rules."
              onEdit={(source) => file.edit(source)}
              onRan={(program) => file.keep(sourceOf(program), 'ran')}
              onChecked={(program, { verdict }) =>
                file.keep(sourceOf(program), verdict === 'pass' ? 'passed' : 'ran')
              }
            >
              <SavedWork file={file} freshStarts={[]} />
            </Workbench>
          ) : (
            <pre />
          )}
        </div>
      </div>
      <ProgressTransfer
        slugs={slugs}
        names={[...files, MY_GAME_FILE]}
        open={(name) => (name === file.name ? file : new SavedFile(name))}
      />
    </fieldset>
  );
}
