import { narrowed, type Assignment } from '../checker/assignment.ts';
import { ASSIGNMENTS } from './assignments.ts';
import type { Cases } from './cases/case.ts';
import { casesAssignment } from './cases/judge-cases.ts';
import { firstErrorChecks } from './first-error.ts';
import { withMilestones } from './milestones/routes.ts';

/**
 * What a lesson checks, as JSON, so that a page or the installed package can carry it. `parts` are
 * all that is taught so far of the assignment named by `id`.
 */
export type LessonChecks = Pick<Assignment, 'id' | 'title' | 'fileName'> &
  (
    | { readonly parts: readonly string[] }
    | { readonly cases: Cases }
    | { readonly stopsWith: string }
  );

export function lessonAssignment(lesson: LessonChecks): Assignment {
  const { id, title, fileName } = lesson;
  if ('parts' in lesson) {
    const whole = ASSIGNMENTS.find((assignment) => assignment.id === id);
    if (!whole) throw new Error(`There is no assignment "${id}".`);
    return withMilestones({ ...narrowed(whole, lesson.parts), fileName });
  }
  if ('cases' in lesson) return withMilestones(casesAssignment(lesson, lesson.cases));
  const checks = firstErrorChecks(lesson.stopsWith);
  return { id, title, fileName, checks, prepare: (runner) => runner };
}
