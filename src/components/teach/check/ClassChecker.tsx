import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { faultsFigure } from '../../../charts/faults-figure.ts';
import type { Settings } from '../../../settings/settings.ts';
import { Chart } from '../../common/chart/Chart.tsx';
import { DropZone } from '../DropZone.tsx';
import { FilePicker } from '../../common/FilePicker.tsx';
import { droppedFiles, handedIn } from './handed-in.ts';
import { MarkSheet } from './MarkSheet.tsx';
import { OpenMark } from './OpenMark.tsx';
import { Progress, StageNotice } from './Progress.tsx';
import { useMarking, type Batch } from './use-marking.ts';

const MOST_PASSED_OVER_SHOWN = 50;
const BAR_HEIGHT = 44;
const AXIS_HEIGHT = 50;

function Results({ batch, settings }: { batch: Batch; settings: Settings }): JSX.Element {
  const { marks, submissions, stage } = batch;
  const [open, setOpen] = useState<number | null>(null);
  useEffect(() => setOpen(null), [submissions]);
  useEffect(() => {
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, []);
  const openMark = open === null ? undefined : marks[open];
  const figure = faultsFigure(marks.map(({ report }) => report));
  const opener = (index: number): (() => void) | undefined =>
    marks[index] && (() => setOpen(index));

  return (
    <>
      <section class="card stack">
        <h2>Mark sheet</h2>
        <MarkSheet marks={marks} onOpen={setOpen} />
      </section>
      {stage !== 'checking' && figure.rows.length > 0 && (
        <section class="card stack">
          <h2>What to go over in class</h2>
          <Chart figure={figure} height={figure.rows.length * BAR_HEIGHT + AXIS_HEIGHT} />
        </section>
      )}
      {open !== null && openMark && (
        <OpenMark
          mark={openMark}
          settings={settings}
          onPrevious={opener(open - 1)}
          onNext={opener(open + 1)}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}

function PassedOver({ paths }: { paths: readonly string[] }): JSX.Element {
  const unshown = paths.length - MOST_PASSED_OVER_SHOWN;
  return (
    <details>
      <summary>Files that are not programs and got no row ({paths.length})</summary>
      <ul class="muted">
        {paths.slice(0, MOST_PASSED_OVER_SHOWN).map((path) => (
          <li>{path}</li>
        ))}
        {unshown > 0 && <li>and {unshown} more</li>}
      </ul>
    </details>
  );
}

export function ClassChecker({ settings }: { settings: Settings }): JSX.Element {
  const { batch, refusal, take, stop, carryOn } = useMarking(settings);
  const pick = (files: File[]): void => void take(files.map((file) => handedIn(file)));

  return (
    <div class="stack loose">
      <section class="card stack">
        <DropZone onDrop={(dropped) => void take(droppedFiles(dropped))}>
          <p class="invitation">Drop .py files, a folder, or the zip from Canvas or Moodle</p>
          <p class="row centred">
            <FilePicker
              label="Choose files or a zip"
              takes="files"
              isPrimary={!batch}
              onPick={pick}
            />
            <FilePicker label="Choose a folder" takes="folder" onPick={pick} />
          </p>
        </DropZone>
        <div class="stack notices" role="status">
          {refusal && <p class="notice bad">{refusal}</p>}
          {batch && <StageNotice batch={batch} />}
        </div>
        {batch && <Progress batch={batch} onStop={stop} onCarryOn={carryOn} />}
        {batch && batch.passedOver.length > 0 && <PassedOver paths={batch.passedOver} />}
      </section>
      {batch && batch.marks.length > 0 && <Results batch={batch} settings={settings} />}
    </div>
  );
}
