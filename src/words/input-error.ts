/** Something that a person typed or supplied cannot be used. The message says what to do. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Every mistake in a teacher's file is told in this one shape. */
export function describeMistake(place: string, found: string, allowed: string): string {
  return `${place}\n  Found: ${found}\n  Allowed: ${allowed}.`;
}

export function refuse(place: string, found: string, allowed: string): never {
  throw new InputError(describeMistake(place, found, allowed));
}
