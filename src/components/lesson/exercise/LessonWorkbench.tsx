import type { ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lessonAssignment } from '../../../assignments/lesson-checks.ts';
import type { Report } from '../../../checker/report.ts';
import { programOf, sourceOf } from '../../../python/program.ts';
import type { CallResult, Program } from '../../../python/protocol.ts';
import type { Settings } from '../../../settings/settings.ts';
import { isLessonDone, markLessonDone } from '../../../storage/progress.ts';
import { LESSONS_FILE, pythonFileName } from '../../../storage/work/file-names.ts';
import { Workbench } from '../../workbench/Workbench.tsx';
import { PythonCredit } from '../../workbench/PythonCredit.tsx';
import { SavedWork } from '../../workbench/SavedWork.tsx';
import type { Work } from '../../workbench/use-workbench.ts';
import { useSavedFile } from '../../workbench/use-saved-file.ts';
import type { FreshStart } from '../../workbench/VersionsDialog.tsx';
import { CodeText } from '../../common/CodeText.tsx';
import { describeCalls, Returned } from '../../workbench/terminal/Returned.tsx';
import type { ExerciseData } from './exercise-data.ts';
import { PLOT_CALL } from './read-rows.ts';
import { describePlot, RowsPlot } from './RowsPlot.tsx';
import { SkippedAhead } from './SkippedAhead.tsx';

interface Props extends ExerciseData {
  starter: string;
  /** Goes under the workbench, and works on the same code. */
  Lab?: ComponentType<{ source: string; settings: Settings }>;
}

function probeFor({ shows: calls, after }: Props): Work['probe'] {
  if (after === 'plot') return { calls: [PLOT_CALL], describe: describePlot };
  return calls && { calls, describe: (results) => describeCalls({ calls, results }).join('\n') };
}

function freshStartsFor({ starter, previous }: Props): FreshStart[] {
  const starts = [{ label: 'The starting file', source: starter }];
  if (previous?.solution === undefined) return starts;
  return [
    ...starts,
    { label: `A working copy from lesson ${previous.number}`, source: previous.solution },
  ];
}

/** A lesson's exercise: the workbench, on the student's saved file, with that lesson's checks. */
export function LessonWorkbench(props: Props): JSX.Element {
  const { slug, settings, checks, previous, shows, after, Lab } = props;
  const isRunOnly = 'stopsWith' in checks;
  const assignment = useMemo(() => lessonAssignment(checks), [checks]);
  const file = useSavedFile(props.file, props.starter);

  function onRan(program: Program): void {
    file.keep(sourceOf(program), 'ran');
    if (isRunOnly) markLessonDone(slug);
  }

  function onChecked(program: Program, { verdict }: Report): void {
    file.keep(sourceOf(program), verdict === 'pass' ? 'passed' : 'ran');
    if (verdict === 'pass') markLessonDone(slug);
  }

  const onRun = <CodeText text={props.onRun} />;

  const welcome = (
    <div class="welcome">
      {isLessonDone(slug) ? (
        <p class="notice good">
          You have finished this lesson.{' '}
          {file.name === LESSONS_FILE &&
            'Later lessons grow the same file, so by now it may do more.'}
        </p>
      ) : (
        previous && <SkippedAhead previous={previous} file={file} />
      )}
      <p>
        <b>Run</b> starts your program here. {onRun}
      </p>
      {!isRunOnly && (
        <p>
          <b>Check</b> tries your code out and shows you the first thing that goes wrong.
        </p>
      )}
      <PythonCredit />
    </div>
  );

  function aboveTerminal(results: readonly CallResult[]): JSX.Element {
    if (after === 'plot' && results[0]) return <RowsPlot result={results[0]} />;
    return (
      <>
        <p class="muted">
          {onRun} {isRunOnly && <b>Running it completes this lesson.</b>}
        </p>
        {shows && results.length > 0 && <Returned calls={shows} results={results} />}
      </>
    );
  }

  return (
    <>
      <div class="screen-only">
        <Workbench
          program={programOf(pythonFileName(file.name), file.source)}
          assignment={isRunOnly ? undefined : assignment}
          settings={settings}
          focus={props.focus}
          lesson={slug}
          probe={probeFor(props)}
          onEdit={(source) => file.edit(source)}
          onRan={onRan}
          onChecked={onChecked}
          welcome={welcome}
          aboveTerminal={aboveTerminal}
          afterPass="This lesson is done."
        >
          <SavedWork file={file} freshStarts={freshStartsFor(props)} />
        </Workbench>
        {Lab && (
          <div class="lab">
            <Lab source={file.source} settings={settings} />
          </div>
        )}
      </div>
      <pre class="print-only">{file.source}</pre>
    </>
  );
}
