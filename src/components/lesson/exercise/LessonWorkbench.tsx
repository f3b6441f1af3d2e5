import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { lessonAssignment } from '../../../assignments/lesson-checks.ts';
import type { Report } from '../../../checker/report.ts';
import { programOf, sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';
import { isLessonDone, markLessonDone } from '../../../storage/progress.ts';
import { pythonFileName } from '../../../storage/work/file-names.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { Divider } from '../../workbench/Divider.tsx';
import { FileMenu } from '../../workbench/FileMenu.tsx';
import { describeCalls, Returned } from '../../workbench/terminal/Returned.tsx';
import type { Session } from '../../workbench/terminal/session.ts';
import { useSavedFile } from '../../workbench/use-saved-file.ts';
import type { Work } from '../../workbench/use-workbench.ts';
import type { FreshStart } from '../../workbench/VersionsDialog.tsx';
import { Workbench } from '../../workbench/Workbench.tsx';
import { mount } from '../roots.ts';
import { StrategyLab } from '../solver/StrategyLab.tsx';
import '../turn-page.ts';
import type { ExerciseData, ExerciseFile } from './exercise-data.ts';
import { FailingLine } from './FailingLine.tsx';
import { LessonDone, SkippedAhead, withCarriedWork } from './lesson-progress.tsx';
import { describePlot, PLOT_CALL, RowsPlot } from './RowsPlot.tsx';
import { useTasks } from './use-tasks.tsx';
import { useUnreadQuestion } from './use-unread-question.tsx';

interface Props extends ExerciseData {
  starter: string;
  pane: HTMLElement;
}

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
  const tasks = useTasks(props.pane, slug, file.source, props.focus);
  const unread = useUnreadQuestion();
  const [isLineFound, setIsLineFound] = useState(() => isLessonDone(slug));

  useLayoutEffect(() => {
    const whole = isLessonDone(slug) ? file.source : withCarriedWork(file.source, carried);
    if (whole !== file.source) file.replace(whole);
  }, []);

  useLayoutEffect(() => {
    const lab = document.querySelector('.lab');
    if (lab) mount(<StrategyLab source={file.source} settings={settings} />, lab);
  }, [file.source]);

  function onLineFound(): void {
    setIsLineFound(true);
    tasks.tickAll();
    markLessonDone(slug);
  }

  function onChecked(program: Program, { verdict }: Report): void {
    file.keep(sourceOf(program), verdict === 'pass' ? 'passed' : 'ran');
    if (verdict === 'pass') markLessonDone(slug);
  }

  const onRun = props.onRun && <CodeText text={props.onRun} />;
  const done = <LessonDone next={props.next} />;

  const welcome = (
    <>
      {isLessonDone(slug) ? (
        <p class="notice good">
          You have finished this lesson.{' '}
          {props.isGrownLater && 'Later lessons grow the same file, so by now it may do more.'}
        </p>
      ) : (
        <SkippedAhead buildsOn={props.buildsOn} workingCopy={props.workingCopy} file={file} />
      )}
      {!isRunOnly && (
        <p>
          <b>Check</b> tests your code. Press it after each task.
        </p>
      )}
      <p>
        <b>Run</b> starts your program here. {onRun}
      </p>
    </>
  );

  function aboveTerminal({ calls, ending }: Session): JSX.Element {
    if (after === 'plot' && calls[0]) return <RowsPlot result={calls[0]} />;
    if (isRunOnly) {
      return (
        <FailingLine {...checks} ending={ending} isFound={isLineFound} onFound={onLineFound}>
          {done}
        </FailingLine>
      );
    }
    return (
      <>
        {onRun && <p class="muted">{onRun}</p>}
        {shows && calls.length > 0 && <Returned calls={shows} results={calls} />}
      </>
    );
  }

  return (
    <>
      <Divider label="Width of the code" orientation="vertical" property="--code-share" />
      <Workbench
        program={programOf(pythonFileName(file.name), file.source)}
        assignment={isRunOnly ? undefined : assignment}
        starter={props.starter}
        settings={settings}
        focus={tasks.focus}
        lesson={slug}
        probe={probeFor(props)}
        hidesErrorLine={isRunOnly && !isLineFound}
        onEdit={(source) => file.edit(source)}
        onRan={(program) => file.keep(sourceOf(program), 'ran')}
        onChecked={onChecked}
        review={async (program, report) =>
          tasks.review(sourceOf(program), await unread.ask(report))
        }
        welcome={welcome}
        aboveTerminal={aboveTerminal}
        isFinal={!props.isGrownLater}
        hintFor={tasks.hintFor}
        afterProgress={tasks.onward}
        afterPass={done}
      >
        {tasks.heading}
        <FileMenu file={file} freshStarts={freshStartsFor(starter, props)} />
      </Workbench>
      {unread.dialog}
      <pre class="print-only">{file.source}</pre>
    </>
  );
}

/** Puts the working exercise in place of the starting file that the page was built with. */
export function mountExercise(pane: HTMLElement, file: ExerciseFile): void {
  const json = document.querySelector<HTMLElement>('[data-exercise]')?.dataset.exercise;
  const data = { ...(JSON.parse(json ?? '') as ExerciseData), ...file };
  const starter = pane.querySelector('pre')?.textContent ?? '';
  pane.replaceChildren();
  mount(<LessonWorkbench {...data} starter={starter} pane={pane} />, pane);
}
