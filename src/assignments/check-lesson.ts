import { isNamed, narrowed, type Assignment } from '../checker/assignment.ts';
import { functionsAssignment } from '../checker/functions/check-functions.ts';
import type { Exercise } from '../checker/functions/exercise.ts';
import { matchExercises, plotExercises } from '../checker/functions/match.ts';
import { revealExercises } from '../checker/functions/reveal.ts';
import { solverExercises } from '../checker/functions/solver.ts';
import type { Settings } from '../settings/settings.ts';
import { hangman } from './hangman/hangman.ts';

/** The lessons that grow hangman.py, in order, with the checks and parts that each adds. */
const HANGMAN_LESSONS: [slug: string, adds: string[]][] = [
  ['choose-word', ['runs.so-far', 'choose-word.function']],
  ['display-word', ['choose-word.used', 'display-word', 'opening-blanks', 'secret-kept']],
  [
    'validate-guess',
    [
      'invalid-guess.reply',
      'invalid-guess.forgotten',
      'repeated-guess.new-letter',
      'repeated-guess.reply',
      'letter-case',
    ],
  ],
  [
    'check-guess',
    [
      'runs',
      'invalid-guess.cost',
      'invalid-guess.in-a-row',
      'repeated-guess.cost',
      'repeated-guess.in-a-row',
      'hit.cost',
      'hit.announced',
      'hit.shown',
      'miss.announced',
      'miss.cost',
      'miss.every-letter',
    ],
  ],
  ['game-loop', ['choose-word.winnable', 'win.picked-once', 'win.stops', 'loss.stops']],
  ['end-game', ['invalid-guess', 'repeated-guess', 'hit', 'miss', 'win', 'loss']],
];

const FUNCTION_LESSONS = new Map<string, (settings: Settings) => Exercise[]>([
  ['secret-word-reveal', revealExercises],
  ['two-players', matchExercises],
  ['plot-scores', plotExercises],
  ['solver', solverExercises],
]);

export function lessonTeaching(part: string): string | undefined {
  return HANGMAN_LESSONS.find(([, adds]) => isNamed(part, adds))?.[0];
}

/** What the course has taught up to this lesson. */
export function lessonAssignment(slug: string, settings: Settings): Assignment {
  const exercises = FUNCTION_LESSONS.get(slug);
  if (exercises) return functionsAssignment(slug, exercises(settings));
  const taught = HANGMAN_LESSONS.slice(0, HANGMAN_LESSONS.findIndex(([name]) => name === slug) + 1);
  return narrowed(
    hangman,
    taught.flatMap(([, adds]) => adds),
  );
}
