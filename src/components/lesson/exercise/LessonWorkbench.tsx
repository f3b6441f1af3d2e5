import { render, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { hasReached } from '../../../assignments/first-error.ts';
import { lessonAssignment } from '../../../assignments/lesson-checks.ts';
import type { Report } from '../../../checker/report.ts';
import { programOf, sourceOf } from '../../../python/program.ts';
import type { CallResult, Ending, Program } from '../../../python/protocol.ts';
import { isLessonDone, markLessonDone } from '../../../storage/progress.ts';
import { pythonFileName } from '../../../storage/work/file-names.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { PythonCredit } from '../../workbench/PythonCredit.tsx';
import { SavedWork } from '../../workbench/SavedWork.tsx';
import { describeCalls, Returned } from '../../workbench/terminal/Returned.tsx';
import { useSavedFile } from '../../workbench/use-saved-file.ts';
import type { Work } from '../../workbench/use-workbench.ts';
import type { FreshStart } from '../../workbench/VersionsDialog.tsx';
import { Workbench } from '../../workbench/Workbench.tsx';
import { StrategyLab } from '../solver/StrategyLab.tsx';
import type { ExerciseData, ExerciseFile } from './exercise-data.ts';
import { LessonDone, SkippedAhead, tickParts, withCarriedWork } from './lesson-progress.tsx';
import { describePlot, PLOT_CALL, RowsPlot } from './RowsPlot.tsx';

interface Props extends ExerciseData {
  starter: string;
}

const CHANGED_STARTER =
  'The program did not reach the error that this lesson is about. Undo your changes, or take the starting file from Earlier versions. Then run it again.';

function probeFor({ shows: calls, after }: Props): Work['probe'] {
  if (after === 'plot') return { calls: [PLOT_CALL], describe: describePlot };
  return calls && { calls, describe: (results) => describeCalls({ calls, results }).join('\n') };
}

function freshStartsFor(
  starter: string,
  { buildsOn: [previous], workingCopy }: Props,
): FreshStart[] {
  const starts = [{ label: 'The starting file', source: starter }];
  if (!previous || workingCopy === undefined) return starts;
  return [
    ...starts,
    { label: `A working copy from lesson ${previous.number}`, source: workingCopy },
  ];
}

/** A lesson's exercise: the workbench, on the student's saved file, with that lesson's checks. */
function LessonWorkbench(props: Props): JSX.Element {
  const { slug, settings, checks, carried, shows, after } = props;
  const isRunOnly = 'stopsWith' in checks;
  const assignment = useMemo(() => lessonAssignment(checks), [checks]);
  const starter = useMemo(() => withCarriedWork(props.starter, carried), []);
  const file = useSavedFile(props.file, starter);
  const [hasMetError, setHasMetError] = useState(false);
  const [checked, setChecked] = useState<{ source: string; report: Report }>();

  useLayoutEffect(() => {
    const whole = isLessonDone(slug) ? file.source : withCarriedWork(file.source, carried);
    if (whole !== file.source) file.replace(whole);
  }, []);

  useEffect(() => {
    if (checked) tickParts(checked.report, checked.source !== file.source);
  }, [checked, file.source]);

  function onRan(program: Program, ending: Ending): void {
    file.keep(sourceOf(program), 'ran');
    const isDone = isRunOnly && hasReached(ending, checks.stopsWith);
    setHasMetError(isDone);
    if (isDone) markLessonDone(slug);
  }

  function onChecked(program: Program, report: Report): void {
    const { verdict } = report;
    setChecked({ source: sourceOf(program), report });
    file.keep(sourceOf(program), verdict === 'pass' ? 'passed' : 'ran');
    if (verdict === 'pass') markLessonDone(slug);
  }

  const onRun = <CodeText text={props.onRun ?? ''} />;

  const welcome = (
    <div class="welcome">
      {isLessonDone(slug) ? (
        <p class="notice good">
          You have finished this lesson.{' '}
          {props.isGrownLater && 'Later lessons grow the same file, so by now it may do more.'}
        </p>
      ) : (
        <SkippedAhead buildsOn={props.buildsOn} workingCopy={props.workingCopy} file={file} />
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
    if (hasMetError)
      return (
        <p class="notice good">
          <LessonDone next={props.next} />
        </p>
      );
    if (isRunOnly) return <p class="notice">{CHANGED_STARTER}</p>;
    return (
      <>
        <p class="muted">{onRun}</p>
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
          isFinal={!props.isGrownLater}
          afterPass={<LessonDone next={props.next} />}
        >
          <SavedWork file={file} freshStarts={freshStartsFor(starter, props)} />
        </Workbench>
        {after === 'strategy' && (
          <div class="lab">
            <StrategyLab source={file.source} settings={settings} />
          </div>
        )}
      </div>
      <pre class="print-only">{file.source}</pre>
    </>
  );
}

/** Puts the working exercise in place of the starting file that the page was built with. */
export function mountExercise(place: HTMLElement, file: ExerciseFile): void {
  const data = { ...(JSON.parse(place.dataset.exercise ?? '') as ExerciseData), ...file };
  const starter = place.querySelector('pre')?.textContent ?? '';
  const hadFocus = place.contains(document.activeElement);
  place.replaceChildren();
  render(<LessonWorkbench {...data} starter={starter} />, place);
  if (hadFocus) place.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
}
