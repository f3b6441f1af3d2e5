// What a sheet of progress files has in place of a program's checks and code.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lessonAssignment } from '../../../assignments/lesson-checks.ts';
import { checkProgram } from '../../../checker/check-program.ts';
import type { Report } from '../../../checker/report.ts';
import {
  isStuckIn,
  labelOfLesson,
  workOn,
  type MarkedLesson,
} from '../../../marking/lessons-done.ts';
import { verdictOn, type Mark } from '../../../marking/mark.ts';
import { sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';
import type { Settings } from '../../../settings/settings.ts';
import { courseFiles, pagePython } from '../../../site/page-python.ts';
import { withFile } from '../../../storage/work/saved-program.ts';
import { readProgress } from '../../../work/progress-format.ts';
import { LateWorkbench } from './MarkedProgram.tsx';

interface Props {
  mark: Mark;
  lessons: readonly MarkedLesson[];
  onOpen: (lesson: string) => void;
}

function stateOf(mark: Mark, lesson: MarkedLesson): [sign: string, said: string, tone: string] {
  const verdict = verdictOn(mark.report, lesson.slug);
  if (verdict === 'pass') return ['✓', 'done', verdict];
  if (verdict === 'unchecked') return ['–', 'could not be checked', verdict];
  return isStuckIn(mark, lesson) ? ['✕', 'stuck here', verdict] : ['·', 'not reached', ''];
}

export function LessonCells({ mark, lessons, onOpen }: Props): JSX.Element {
  return (
    <>
      {lessons.map((lesson) => {
        const [sign, said, tone] = stateOf(mark, lesson);
        const label = `${mark.submission.student}, ${labelOfLesson(lesson)}: ${said}`;
        return (
          <td class="lesson">
            {mark.report && (
              <button
                class={`sign ${tone}`}
                aria-label={label}
                title={label}
                onClick={() => onOpen(lesson.slug)}
              >
                {sign}
              </button>
            )}
          </td>
        );
      })}
    </>
  );
}

interface CodeProps {
  lesson: MarkedLesson;
  original: Program;
  settings: Settings;
}

/** Edits are for trying things out, and are not kept. */
function CheckedCode({ lesson, original, settings }: CodeProps): JSX.Element {
  const [assignment] = useState(() => lessonAssignment(lesson.checks));
  const [program, setProgram] = useState(original);
  const [report, setReport] = useState<Report | null>();
  useEffect(() => {
    courseFiles()
      .then((files) =>
        checkProgram(assignment, original, { run: pagePython().run, files, settings }),
      )
      .then(setReport, () => setReport(null));
  }, []);
  if (report === undefined) return <p class="muted">Checking this lesson…</p>;
  return (
    <LateWorkbench
      program={program}
      assignment={assignment}
      report={report ?? undefined}
      settings={settings}
      givesAllHelp
      onEdit={(source, file) => setProgram(withFile(program, file, source))}
    />
  );
}

/** One student's code for one lesson, with the advice that they would get. */
export function LessonWork(props: Props & { slug?: string; settings: Settings }): JSX.Element {
  const { mark, lessons, slug, settings, onOpen } = props;
  const { program } = mark.submission;
  const read = readProgress(program ? sourceOf(program) : '');
  const lesson =
    lessons.find((each) => each.slug === slug) ??
    lessons.find((each) => isStuckIn(mark, each)) ??
    lessons[0];
  if (read.kind === 'refused' || !lesson)
    return <p class="notice">{read.kind === 'refused' && read.message}</p>;
  const [original] = workOn(lesson, read.progress);
  return (
    <>
      <label class="row">
        Lesson
        <select value={lesson.slug} onChange={({ currentTarget }) => onOpen(currentTarget.value)}>
          {lessons.map((each) => (
            <option value={each.slug}>
              {labelOfLesson(each)} ({stateOf(mark, each)[1]})
            </option>
          ))}
        </select>
      </label>
      {original ? (
        <CheckedCode key={lesson.slug} lesson={lesson} original={original} settings={settings} />
      ) : (
        <p class="notice">This student has written nothing in {lesson.checks.fileName}.</p>
      )}
    </>
  );
}
