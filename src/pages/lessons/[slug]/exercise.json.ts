import type { APIContext } from 'astro';
import lessonChecks from 'virtual:lesson-checks';
import type { ExerciseFile } from '../../../components/lesson/exercise/exercise-data.ts';
import { placedPrints } from '../../../components/lesson/puzzle/placed-prints.ts';
import { settings } from '../../../course/course.ts';
import { lessonPuzzle } from '../../../course/lesson-code.ts';
import { shufflePuzzle } from '../../../course/make-puzzle.ts';

export function getStaticPaths(): { params: { slug: string }; props: ExerciseFile }[] {
  return Object.entries(lessonChecks).map(([slug, checks]) => {
    const solved = lessonPuzzle(slug);
    const puzzle = solved && { puzzle: shufflePuzzle(solved), modelPrints: placedPrints(solved) };
    return { params: { slug }, props: { checks, settings, ...puzzle } };
  });
}

export function GET({ props }: APIContext<ExerciseFile>): Response {
  return Response.json(props);
}
