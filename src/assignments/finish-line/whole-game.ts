import type { Assignment } from '../../checker/assignment.ts';
import { ASSIGNMENTS } from '../assignments.ts';

/** A course may leave out the plotting lessons, and the match is still there to play. */
const OPTIONAL_CHECKS = ['plot'];

/** Whether these checks, which a lesson may have narrowed, cover one of the games to its end. */
export function coversWholeGame({ id, checks }: Assignment): boolean {
  const asked = [...checks.map((check) => check.id), ...OPTIONAL_CHECKS];
  const whole = ASSIGNMENTS.find((assignment) => assignment.id === id);
  return whole?.checks.every((check) => asked.includes(check.id)) ?? false;
}
