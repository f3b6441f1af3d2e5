import lessons from 'virtual:lesson-parts';
import { isNamed } from '../checker/assignment.ts';
import type { Fault, Report } from '../checker/report.ts';
import { lessonHref } from './links.ts';

/** The lesson of this course that teaches the cure for a fault, if one does. */
export function cureLink(
  report: Pick<Report, 'assignment'>,
  { cure }: Pick<Fault, 'cure'>,
): { slug: string; href: string } | undefined {
  const lesson = lessons.find(
    ({ assignment, adds }) =>
      assignment === report.assignment && cure !== null && isNamed(cure, adds),
  );
  return lesson && { slug: lesson.slug, href: lessonHref(lesson.slug) };
}
