// Who has done which lesson: a progress file is marked like a program, with a check for each lesson.
import { lessonAssignment, type LessonChecks } from '../assignments/lesson-checks.ts';
import { checkProgram } from '../checker/check-program.ts';
import { worstOf } from '../checker/finding.ts';
import type { CheckContext, CheckResult, Report, Verdict } from '../checker/report.ts';
import { programOf, sourceOf } from '../python/program.ts';
import type { Program } from '../python/protocol.ts';
import { readProgress, type Progress } from '../work/progress-format.ts';
import type { Mark } from './mark.ts';

export interface MarkedLesson {
  readonly slug: string;
  /** Its place in the course. */
  readonly number: number;
  readonly checks: LessonChecks;
}

export const LESSONS_DONE = { id: 'lessons', title: 'Lessons done', fileName: 'work.progress' };

export function labelOfLesson({ number, checks }: MarkedLesson): string {
  return `${number}. ${checks.title}`;
}

/** A lesson that only asks for an error to be found leaves nothing in the code to check. */
export function markedLessons(
  slugs: readonly string[],
  bySlug: Record<string, LessonChecks | undefined>,
): MarkedLesson[] {
  return slugs.flatMap((slug, index) => {
    const checks = bySlug[slug];
    return checks && !('stopsWith' in checks) ? { slug, number: index + 1, checks } : [];
  });
}

/** The present code, and then the last that passed a check, since a later slip undoes no lesson. */
export function workOn({ checks: { fileName } }: MarkedLesson, { files }: Progress): Program[] {
  const saved = files.find(({ name }) => `${name.replaceAll('-', '_')}.py` === fileName);
  const passed = saved?.versions.find(({ reason }) => reason === 'passed');
  const sources = new Set([saved?.source, passed?.source]);
  return [...sources].flatMap((source) => (source ? programOf(fileName, source) : []));
}

async function checkLesson(
  lesson: MarkedLesson,
  work: readonly Program[],
  context: CheckContext,
): Promise<Report | undefined> {
  let first: Report | undefined;
  for (const program of work) {
    const report = await checkProgram(lessonAssignment(lesson.checks), program, {
      ...context,
      playOnly: false,
    });
    if (report.verdict === 'pass') return report;
    first ??= report;
  }
  return first;
}

/** Checks each lesson again from the student's code. The file's own ticks are never read. */
export async function checkProgress(
  lessons: readonly MarkedLesson[],
  file: Program,
  context: CheckContext,
): Promise<Report> {
  const read = readProgress(sourceOf(file));
  const reports = new Map<MarkedLesson, Report | undefined>();
  // A lesson of a game asks for all that the lessons before it did, so the last pass settles those.
  const passedFiles = new Map<string, Report>();
  for (const lesson of read.kind === 'progress' ? lessons.toReversed() : []) {
    const { fileName } = lesson.checks;
    const isOfGame = 'parts' in lesson.checks;
    const work = read.kind === 'progress' ? workOn(lesson, read.progress) : [];
    const report =
      (isOfGame && passedFiles.get(fileName)) || (await checkLesson(lesson, work, context));
    if (isOfGame && report?.verdict === 'pass') passedFiles.set(fileName, report);
    reports.set(lesson, report);
  }

  // In each file that has been begun, the student is at the first lesson that does not pass.
  const open = lessons.filter((lesson) => (reports.get(lesson)?.verdict ?? 'pass') !== 'pass');
  const stuck = open.filter(
    (lesson) => lesson === open.find(({ checks }) => checks.fileName === lesson.checks.fileName),
  );
  const checks = lessons.map((lesson): CheckResult => {
    const named = { id: lesson.slug, label: labelOfLesson(lesson) };
    if (read.kind === 'refused') return { ...named, verdict: 'unchecked', reason: read.message };
    const report = reports.get(lesson);
    const isUnknown =
      report?.verdict === 'unchecked' &&
      stuck.some(
        (at) =>
          at.checks.fileName === lesson.checks.fileName && reports.get(at)?.verdict === 'unchecked',
      );
    const reason = report?.checks.find((check) => check.reason)?.reason;
    if (isUnknown)
      return { ...named, verdict: 'unchecked', reason: `In lesson ${lesson.number}: ${reason}` };
    return { ...named, verdict: report?.verdict === 'pass' ? 'pass' : 'fail' };
  });
  return {
    assignment: LESSONS_DONE.id,
    verdict: worstOf(checks)?.verdict ?? 'pass',
    checks,
    parts: Object.fromEntries(stuck.map(({ slug }): [string, Verdict] => [slug, 'fail'])),
    faults: [],
    missesAllowed: null,
    notes: stuck.flatMap((lesson) => {
      const [fault] = reports.get(lesson)?.faults ?? [];
      return fault ? `Lesson ${lesson.number}: ${fault.title}` : [];
    }),
  };
}

export function isStuckIn({ report }: Mark, { slug }: MarkedLesson): boolean {
  return report?.parts[slug] === 'fail';
}

/** The earliest of the lessons where most students have stopped. */
export function whereMostAreStuck(
  lessons: readonly MarkedLesson[],
  marks: readonly Mark[],
): { lesson: MarkedLesson; students: number } | undefined {
  return lessons
    .map((lesson) => ({ lesson, students: marks.filter((mark) => isStuckIn(mark, lesson)).length }))
    .filter(({ students }) => students > 0)
    .sort((a, b) => b.students - a.students)[0];
}
