import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasSkeleton, type Assignment } from '../../../checker/assignment.ts';
import { count } from '../../../dialogue/wording.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import { sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';
import type { Settings } from '../../../settings/settings.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import { packProgram, unpackProgram, withFile } from '../../../storage/work/saved-program.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { droppedFiles, handedIn } from '../../common/handed-in.ts';
import { FileMenu } from '../FileMenu.tsx';
import { Outcome, type Message } from '../Outcome.tsx';
import { Workbench } from '../Workbench.tsx';

/** The program in a student's files, and what to tell them about it or its absence. */
async function openOwnFiles(
  files: HandedInFile[] | Promise<HandedInFile[]>,
  fileName: string,
): Promise<{ program?: Program; news: string }> {
  const reader = await import('../../../marking/open-program.ts').catch(() => null);
  if (!reader) return { news: 'The file reader could not be downloaded. Reload the page.' };
  const opened = await reader.openProgram(await files, fileName);
  if (opened.kind === 'refused') return { news: opened.message };
  const { program, notes } = opened;
  if (sourceOf(program).trim() === '') return { news: `${program.entry} is empty.` };
  const others = Object.keys(program.files).length - 1;
  const news = `Opened ${program.entry}${others > 0 ? ` and ${count(others, 'other file')}` : ''}.`;
  return { program, news: [news, ...notes].join(' ') };
}

interface Props {
  assignment: Assignment;
  settings: Settings;
  /** Its starter is the student's work from the lessons. */
  file: SavedFile;
  lessonsFile: SavedFile;
  isAwake: boolean;
}

function Welcome({ isFromLessons }: { isFromLessons: boolean }): JSX.Element {
  return (
    <>
      {isFromLessons && (
        <p class="notice">
          This is your code from the lessons. If you edit it here, the lessons keep their own copy.
        </p>
      )}
      <p>
        <b>Check</b> plays your game many times, with unusual guesses too, and shows you where it
        goes wrong. You can use your own messages.
      </p>
      <p>
        <b>Run</b> lets you play it here.
      </p>
    </>
  );
}

/** One game's program: the ways to open it, and the workbench on it. */
export function OwnProgram({
  assignment,
  settings,
  file,
  lessonsFile,
  isAwake,
}: Props): JSX.Element {
  const [message, setMessage] = useState<Message | null>(null);
  const [playOnly, setPlayOnly] = useState(settings.playOnly);
  const program = useMemo(() => unpackProgram(file.source, assignment.fileName), [file.source]);

  const refuse = (text: string): void => setMessage({ tone: 'bad', text });

  function show(source: string, news: string): void {
    const isReplacing = file.ownWork !== '' && file.source !== source;
    file.replace(source);
    const text = isReplacing ? `${news} What you had is under Earlier versions.` : news;
    setMessage({ tone: 'good', text });
  }

  async function open(files: HandedInFile[] | Promise<HandedInFile[]>): Promise<void> {
    const opened = await openOwnFiles(files, assignment.fileName);
    if (opened.program) show(packProgram(opened.program), opened.news);
    else refuse(opened.news);
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    void open(droppedFiles(event.dataTransfer));
  }

  function copyFromLessons(): void {
    const { source } = lessonsFile;
    if (source === '') refuse('You have not written this game in the lessons in this browser yet.');
    else show(source, 'Opened a copy of your file from the lessons.');
  }

  function sendToLessons(): void {
    if (file.source.trim() === '') return refuse('Open or paste your file first.');
    if (Object.keys(program.files).length > 1) {
      return refuse('The lessons work on one file, and this program has several.');
    }
    lessonsFile.replace(sourceOf(program));
    if (!lessonsFile.isSaving) {
      return refuse('This browser is not saving, so the lessons cannot get the file.');
    }
    const text = 'The lessons now use this code. What they had is under their Earlier versions.';
    setMessage({ tone: 'good', text });
  }

  return (
    <div class="own-program" onDragOver={(event) => event.preventDefault()} onDropCapture={drop}>
      <div class="row screen-only">
        <FilePicker
          label="Open files"
          takes="files"
          onPick={(picked) => void open(picked.map((each) => handedIn(each)))}
        />
        {hasSkeleton(assignment) && (
          <label class="row">
            <input type="checkbox" checked={playOnly} onChange={() => setPlayOnly(!playOnly)} />
            Check only how it plays
          </label>
        )}
        <Outcome message={message} />
      </div>
      <div class="workbench-place">
        {isAwake && (
          <Workbench
            program={program}
            assignment={assignment}
            settings={settings}
            playOnly={playOnly}
            welcome={<Welcome isFromLessons={file.source !== '' && file.source === file.starter} />}
            isFinal
            afterPass="Your game follows the rules."
            onPlayOnly={() => setPlayOnly(true)}
            onEdit={(source, name) => file.edit(packProgram(withFile(program, name, source)))}
            onRan={(ran) => file.keep(packProgram(ran), 'ran')}
            onChecked={(checked, { verdict }) =>
              file.keep(packProgram(checked), verdict === 'pass' ? 'passed' : 'ran')
            }
          >
            <FileMenu file={file} freshStarts={[]}>
              <button onClick={copyFromLessons}>Copy from the lessons</button>
              <button onClick={sendToLessons}>Use in the lessons</button>
            </FileMenu>
          </Workbench>
        )}
      </div>
    </div>
  );
}
