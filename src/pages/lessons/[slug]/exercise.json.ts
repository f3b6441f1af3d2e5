import type { APIContext } from 'astro';
import lessonChecks from 'virtual:lesson-checks';
import type { ExerciseFile } from '../../../components/lesson/exercise/exercise-data.ts';
import { settings } from '../../../course/course.ts';
import { lessonPuzzle } from '../../../course/lesson-puzzle.ts';

export function getStaticPaths(): { params: { slug: string }; props: ExerciseFile }[] {
  return Object.entries(lessonChecks).map(([slug, checks]) => ({
    params: { slug },
    props: { checks, settings, puzzle: lessonPuzzle(slug) },
  }));
}

export function GET({ props }: APIContext<ExerciseFile>): Response {
  return Response.json(props);
}
