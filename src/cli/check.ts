import { existsSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import { lessonAssignment } from '../assignments/lesson-checks.ts';
import { count } from '../dialogue/wording.ts';
import {
  checkMarks,
  needsLocating,
  type Checked,
  type MarkingContext,
} from '../marking/check-marks.ts';
import { collectSubmissions } from '../marking/collect-submissions.ts';
import { sharedByMost, type Mark } from '../marking/mark.ts';
import { markSheetCsv } from '../marking/sheet-csv.ts';
import { openOwnAssignment } from '../marking/own-assignment.ts';
import { samePrograms } from '../marking/same-programs.ts';
import { assignmentFor, blankSheet, type Marked } from '../marking/sheet.ts';
import { createNodePython } from '../python/node/node-python.ts';
import type { Files } from '../python/protocol.ts';
import { WORD_FILE } from '../settings/settings.ts';
import { InputError } from '../words/input-error.ts';
import { EXIT, quoted, readArguments, UsageError, type ExitStatus } from './arguments.ts';
import { describeMark, describeSame, describeTotals, markAsJson } from './describe-mark.ts';
import { checkFeedbackPath, openGradebook, writeFeedback } from './hand-back.ts';
import { filesBeside, handedInFiles } from './handed-in.ts';
import { checksOfLesson, type ConsoleCourse } from './lesson.ts';
import { print, printCsv, showProgress, warn } from './terminal.ts';

const OPTIONS = {
  assignment: { type: 'string' },
  lesson: { type: 'string' },
  'play-only': { type: 'boolean' },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
  gradebook: { type: 'string' },
  item: { type: 'string' },
  'as-points': { type: 'boolean' },
  'complete-at': { type: 'string' },
  feedback: { type: 'string' },
} as const;

function courseFiles({ words }: ConsoleCourse): Files {
  return { [WORD_FILE]: `${words.join('\n')}\n` };
}

async function ownAssignment(course: ConsoleCourse, folder: string): Promise<Marked> {
  const python = createNodePython();
  try {
    const context = { run: python.run, files: courseFiles(course) };
    return assignmentFor({ own: await openOwnAssignment(handedInFiles([folder]), context) });
  } finally {
    python.stop();
  }
}

async function assignmentNamed(
  course: ConsoleCourse,
  name?: string,
  lesson?: string,
): Promise<Marked> {
  const named = ASSIGNMENTS.find(({ id }) => id === (name?.toLowerCase() ?? id));
  if (!named) {
    if (name && existsSync(name) && lesson)
      throw new UsageError('Choose --lesson or a folder, not both.');
    if (name && existsSync(name)) return ownAssignment(course, name);
    const ids = ASSIGNMENTS.map(({ id }) => id).join(', ');
    throw new UsageError(
      `There is no assignment ${quoted(name ?? '')}. Choose from ${ids}, or name a folder with solution.py and cases.py.`,
    );
  }
  if (!lesson) return named;
  const taught = lessonAssignment(await checksOfLesson(course, lesson));
  if (!name || taught.id === named.id) return taught;
  throw new UsageError(
    `The lesson ${quoted(lesson)} is not part of ${named.id}. Leave out --assignment.`,
  );
}

async function checkWithProgress(
  start: readonly Mark[],
  context: Omit<MarkingContext, 'createPython' | 'cores' | 'memory'>,
  onReady?: (mark: Mark) => void,
): Promise<Mark[]> {
  const marks = [...start];
  function onChecked(index: number, checked: Checked): void {
    if (marks[index]) marks[index] = { ...marks[index], ...checked };
    showProgress('');
    if (marks[index] && !needsLocating(marks[index])) onReady?.(marks[index]);
    const left = marks.filter(({ report }) => !report).length;
    const lines = marks.filter(needsLocating).length;
    showProgress(
      left > 0 ? `${count(left, 'file')} to check…` : `${count(lines, 'faulty line')} to look for…`,
    );
  }
  showProgress(`${count(marks.length, 'file')} to check…`);
  try {
    return await checkMarks(start, {
      ...context,
      createPython: createNodePython,
      cores: availableParallelism(),
      memory: Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 30,
      rowByRow: onReady !== undefined,
      onChecked,
    });
  } catch (error) {
    // A crash would exit with status 1, which blames a student's file.
    throw new InputError(`The files could not be checked. ${String(error)}`, { cause: error });
  } finally {
    showProgress('');
  }
}

export async function check(args: string[], getCourse: () => ConsoleCourse): Promise<ExitStatus> {
  const { values, positionals } = readArguments(args, OPTIONS);
  if (positionals.length === 0) throw new UsageError('Name a .py file, a folder or a zip.');
  const [one, other] = ['json', 'csv', 'gradebook'].filter((name) => name in values);
  if (other) throw new UsageError(`Choose --${one} or --${other}, not both.`);
  const stray = ['item', 'as-points', 'complete-at'].find((name) => name in values);
  if (stray && !values.gradebook) throw new UsageError(`--${stray} needs --gradebook.`);

  const course = getCourse();
  const { settings, models = [] } = course;
  const assignment = await assignmentNamed(course, values.assignment, values.lesson);
  const playOnly = values['play-only'] ?? (!values.lesson && settings.playOnly);
  // Before the checking, so that a mistyped name costs no wait.
  const fillGradebook = values.gradebook && openGradebook(values.gradebook, values);
  if (values.feedback) checkFeedbackPath(values.feedback, positionals);
  const own = assignment.spec
    ? handedInFiles([values.assignment ?? '']).map(({ path }) => path)
    : [];
  // Her folder may lie among the students', unless it is her own solution that she is trying.
  const hers = own.filter((path) => !positionals.some((named) => resolve(named) === resolve(path)));
  const files = handedInFiles(positionals, [values.feedback, values.gradebook, ...hers]);
  const { submissions, passedOver, lookalike } = await collectSubmissions(
    files,
    assignment,
    filesBeside(files),
  );
  warn(passedOver.map((path) => `Passed over ${path}: it is not a .py file.`));
  if (submissions.length === 0)
    throw new InputError('These are progress files. Drop them on the page /teach/check/.');
  if (lookalike) {
    warn([
      `These files look like ${lookalike.title}, not ${assignment.title}, so they get no points.`,
      `To mark them as ${lookalike.title}, use --assignment ${lookalike.id}.`,
    ]);
  }

  const printRow = (mark: Mark): void =>
    print([...describeMark(mark, settings.answers, !values.lesson && !playOnly), '']);
  const marks = await checkWithProgress(
    submissions.map((submission) => ({ submission })),
    {
      assignment,
      settings,
      playOnly,
      files: courseFiles(course),
      verdictsOnly: Boolean(values.gradebook) && !values.feedback,
    },
    one ? undefined : printRow,
  );
  const sheet = { ...blankSheet(assignment, settings), playOnly, marks };
  const same = samePrograms(sheet, typeof models === 'function' ? await models() : models);
  const shared = !assignment.spec && !values.lesson && sharedByMost(marks);
  if (shared)
    warn([
      `${count(shared[1], 'student')} have the same fault: ${shared[0]}.`,
      'If your rules differ from the built-in ones, give your own with --assignment FOLDER.',
    ]);
  if (values.feedback)
    await writeFeedback(values.feedback, marks, {
      ...sheet,
      assignment,
      answers: settings.answers,
    });
  if (fillGradebook) fillGradebook(sheet);
  else if (values.csv) printCsv(markSheetCsv(marks, sheet, same));
  else if (!values.json) print([...describeSame(same), describeTotals(marks)]);
  else {
    const rows = marks.map((mark) => markAsJson(mark, sheet, same, settings.answers));
    print([JSON.stringify(rows, null, 2)]);
  }
  return marks.every(({ report }) => report?.verdict === 'pass') ? EXIT.done : EXIT.notPassed;
}
