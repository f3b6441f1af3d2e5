import type { Settings } from '../settings/settings.ts';
import { checkUpTo } from './check-program.ts';
import { PASS, reportOf, unchecked } from './finding.ts';
import { checkFunctions } from './functions/check-functions.ts';
import type { Exercise } from './functions/exercise.ts';
import { matchExercises, plotExercises } from './functions/match.ts';
import { revealExercises } from './functions/reveal.ts';
import { solverExercises } from './functions/solver.ts';
import type { CheckContext, Report } from './report.ts';

/** The lessons that grow hangman.py, in order. */
const HANGMAN_LESSONS = [
  'the-plan',
  'choose-word',
  'display-word',
  'validate-guess',
  'check-guess',
  'game-loop',
  'end-game',
];

const FUNCTION_LESSONS = new Map<string, (settings: Settings) => Exercise[]>([
  ['secret-word-reveal', revealExercises],
  ['two-players', matchExercises],
  ['plot-scores', plotExercises],
  ['solver', solverExercises],
]);

/** The skeleton is meant to end in an error, so any ending will do. */
async function checkFirstRun(source: string, { run, files }: CheckContext): Promise<Report> {
  const [result] = await run([{ source, files, lines: [], seed: 1 }]);
  const finding = result?.ending.kind === 'stopped' ? unchecked('The check was stopped.') : PASS;
  return reportOf([{ id: 'runs', label: 'The skeleton has been run', findings: [finding] }]);
}

/** Checks what the course has taught up to this lesson. Rejects for a lesson with no checks. */
export async function checkLesson(
  slug: string,
  source: string,
  context: CheckContext,
): Promise<Report> {
  const number = HANGMAN_LESSONS.indexOf(slug) + 1;
  if (number === 1) return checkFirstRun(source, context);
  if (number > 1) return checkUpTo(number, source, context);
  const exercises = FUNCTION_LESSONS.get(slug);
  if (exercises) return checkFunctions(slug, exercises(context.settings), source, context);
  throw new Error(`The lesson "${slug}" has no checks. Add them in src/checker/check-lesson.ts.`);
}
