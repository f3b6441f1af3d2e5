import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import { CASES, type Cases, SOLUTION } from '../assignments/cases/case.ts';
import { readCases } from '../assignments/cases/read-cases.ts';
import { lessonAssignment, type LessonChecks } from '../assignments/lesson-checks.ts';
import { partName } from '../checker/assignment.ts';
import { checkProgram } from '../checker/check-program.ts';
import type { CheckContext, Fault, Report } from '../checker/report.ts';
import { isClutter, isData } from '../marking/paths.ts';
import { createNodePython } from '../python/node/node-python.ts';
import { programOf } from '../python/program.ts';
import { DEFAULT_SETTINGS, WORD_FILE, type Course, type Settings } from '../settings/settings.ts';
import { refuse } from '../words/input-error.ts';
import {
  lessonsIn,
  lessonsSoFar,
  pageOf,
  readPython,
  type LessonFolder,
} from './lesson-folders.ts';
import { hasFile, startingFile } from './starting-file.ts';

type CourseWithFolders = Course & { readonly folders: readonly LessonFolder[] };

function requireKnownParts(lesson: LessonFolder, id: string): void {
  const checks = ASSIGNMENTS.find((assignment) => assignment.id === id)?.checks;
  const ids = ASSIGNMENTS.map((assignment) => assignment.id).join(', ');
  if (!checks) refuse(pageOf(lesson), `the assignment "${id}"`, `one of ${ids}`);
  const known = checks.flatMap((check) => [
    check.id,
    ...check.parts.map((part) => partName(check, part)),
  ]);
  const unknown = lesson.adds.find((name) => !known.includes(name));
  if (unknown) refuse(pageOf(lesson), `adds "${unknown}"`, `any of ${known.join(', ')}`);
}

async function casesOf(lesson: LessonFolder, context: CheckContext): Promise<Cases> {
  const data = readdirSync(lesson.path, { withFileTypes: true })
    .filter((entry) => entry.isFile() && isData(entry.name) && !isClutter(entry.name))
    .map(({ name }) => name);
  const files = [SOLUTION, CASES, ...data].map(
    (name) => [name, readPython(lesson, name, context.settings)] as const,
  );
  return (await readCases(Object.fromEntries(files), context, lesson.path + sep)).cases;
}

export async function checksOf(
  lesson: LessonFolder,
  lessons: readonly LessonFolder[],
  context: CheckContext,
): Promise<LessonChecks> {
  const { slug, title, file, assignment, adds, stopsWith } = lesson;
  const names = { id: slug, title, fileName: `${file.replaceAll('-', '_')}.py` };
  if (hasFile(lesson, CASES)) return { ...names, cases: await casesOf(lesson, context) };
  if (stopsWith) return { ...names, stopsWith };
  if (!assignment || adds.length === 0) {
    const allowed = `a ${CASES} beside it, or "assignment" and "adds" at its top`;
    refuse(pageOf(lesson), 'an exercise with no checks', allowed);
  }
  requireKnownParts(lesson, assignment);
  const taught = lessonsSoFar(lesson, lessons).filter((each) => each.assignment === assignment);
  return { ...names, id: assignment, parts: taught.flatMap((each) => each.adds) };
}

/** Throws unless the exercise can be passed, and has something to do. */
export async function verifyExercise(
  lesson: LessonFolder,
  lessons: readonly LessonFolder[],
  context: CheckContext,
): Promise<void> {
  const checks = await checksOf(lesson, lessons, context);
  if ('stopsWith' in checks) return;
  const check = (source: string, settings = context.settings): Promise<Report> =>
    checkProgram(lessonAssignment(checks), programOf(checks.fileName, source), {
      ...context,
      settings,
    });
  const faultWith = async (settings: Settings): Promise<Fault | undefined> =>
    (await check(readPython(lesson, SOLUTION, settings), settings)).faults[0];
  const fault = await faultWith(context.settings);
  // Unusual settings can defeat a game's checks, and that must not keep the site from building.
  if (fault && ('cases' in checks || (await faultWith(DEFAULT_SETTINGS)))) {
    const found = `${fault.title}. ${fault.expected}`;
    refuse(join(lesson.path, SOLUTION), found, 'a solution that passes its lesson’s checks');
  }
  const start = startingFile(lesson, lessons, context.settings);
  const passesWith = async (settings: Settings): Promise<boolean> =>
    (await check(startingFile(lesson, lessons, settings).source, settings)).verdict === 'pass';
  if (
    (await passesWith(context.settings)) &&
    ('cases' in checks || (await passesWith(DEFAULT_SETTINGS)))
  ) {
    const found = `a file that already passes the checks of "${lesson.slug}"`;
    refuse(start.path, found, 'a starter that leaves something to do');
  }
}

/** Does a job for each exercise in turn, with a Python that starts only if the job needs it. */
export async function forExercises<Result>(
  { settings, words, folders }: CourseWithFolders,
  job: (
    lesson: LessonFolder,
    lessons: readonly LessonFolder[],
    context: CheckContext,
  ) => Promise<Result>,
  lessons = lessonsIn(folders, settings),
): Promise<Record<string, Result>> {
  const python = createNodePython();
  const context = { settings, run: python.run, files: { [WORD_FILE]: `${words.join('\n')}\n` } };
  const results: Record<string, Result> = {};
  try {
    for (const lesson of lessons.filter(({ hasExercise }) => hasExercise)) {
      results[lesson.slug] = await job(lesson, folders, context);
    }
    return results;
  } finally {
    python.stop();
  }
}
