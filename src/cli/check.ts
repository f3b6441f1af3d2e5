import { hangman } from '../assignments/hangman/hangman.ts';
import { lessonAssignment } from '../assignments/lesson-checks.ts';
import type { Assignment } from '../checker/assignment.ts';
import { count } from '../dialogue/wording.ts';
import { collectSubmissions } from '../marking/collect-submissions.ts';
import { markSheetCsv } from '../marking/mark-sheet.ts';
import { markSubmissions } from '../marking/mark-submissions.ts';
import type { Mark, Submission } from '../marking/submission.ts';
import { createNodePython } from '../python/node/node-python.ts';
import { WORD_FILE, type Course } from '../settings/settings.ts';
import { InputError } from '../words/input-error.ts';
import { EXIT, readArguments, UsageError, type ExitStatus } from './arguments.ts';
import { describeMark, describeTotals, markAsJson } from './describe-mark.ts';
import { handedInFiles } from './handed-in.ts';
import { checksOfLesson, type ConsoleCourse } from './lesson.ts';
import { print, printCsv, showProgress, warn } from './terminal.ts';

async function findSubmissions(paths: readonly string[]): Promise<readonly Submission[]> {
  const collection = await collectSubmissions(handedInFiles(paths));
  if (collection.kind === 'refused') throw new InputError(collection.message);
  warn(collection.passedOver.map((path) => `Passed over ${path}: it is not a .py file.`));
  return collection.submissions;
}

async function markAll(
  submissions: readonly Submission[],
  assignment: Assignment,
  { settings, words }: Course,
  show: (mark: Mark) => void,
): Promise<Mark[]> {
  let left = submissions.length;
  const showLeft = (): void => showProgress(left > 0 ? `${count(left, 'file')} to check…` : '');
  const onMark = (mark: Mark): void => {
    showProgress('');
    show(mark);
    left -= 1;
    showLeft();
  };
  const python = createNodePython();
  showLeft();
  try {
    const files = { [WORD_FILE]: `${words.join('\n')}\n` };
    return await markSubmissions(submissions, {
      assignment,
      python,
      settings,
      files,
      onMark,
    });
  } catch (error) {
    // A crash would exit with status 1, which blames a student's file.
    throw new InputError(`The files could not be checked. ${String(error)}`, { cause: error });
  } finally {
    python.stop();
    showProgress('');
  }
}

export async function check(args: string[], getCourse: () => ConsoleCourse): Promise<ExitStatus> {
  const { values, positionals } = readArguments(args, {
    json: { type: 'boolean' },
    csv: { type: 'boolean' },
    lesson: { type: 'string' },
  });
  if (positionals.length === 0) throw new UsageError('Name a .py file, a folder or a zip.');
  if (values.json && values.csv) throw new UsageError('Choose --json or --csv, not both.');

  const course = getCourse();
  const assignment = values.lesson
    ? lessonAssignment(await checksOfLesson(course, values.lesson))
    : hangman;
  const marks = await markAll(await findSubmissions(positionals), assignment, course, (mark) => {
    if (!values.json && !values.csv) print([...describeMark(mark), '']);
  });
  if (values.json) print([JSON.stringify(marks.map(markAsJson), null, 2)]);
  else if (values.csv) printCsv(markSheetCsv(marks, assignment));
  else print([describeTotals(marks)]);
  return marks.every(({ report }) => report.verdict === 'pass') ? EXIT.done : EXIT.notPassed;
}
