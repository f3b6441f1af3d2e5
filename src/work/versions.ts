import * as z from 'zod/mini';

/** Taken as the student works. The oldest make way for newer ones. */
const ROUTINE_REASONS = ['opened', 'ran'] as const;
/** Work that would otherwise be gone. Routine versions never push these out. */
const RESCUE_REASONS = ['passed', 'replaced', 'deleted', 'other-tab'] as const;

const MOST_ROUTINE = 15;
const MOST_RESCUED = 40;
/** In characters. Runs of a program with a large word file would otherwise fill the storage. */
const ROOM_FOR_ROUTINE = 500_000;

export const VERSION = z.object({
  source: z.string(),
  reason: z.enum([...ROUTINE_REASONS, ...RESCUE_REASONS]),
  keptAt: z.iso.datetime({ offset: true }),
});

/** An earlier text of a file. */
export type Version = z.infer<typeof VERSION>;

export function isRoutine(version: Version): boolean {
  return ROUTINE_REASONS.some((reason) => reason === version.reason);
}

/** Newest first, each text once, and no more of each kind than its limit. */
export function tidyVersions(versions: readonly Version[]): Version[] {
  const newestFirst = (first: Version, second: Version): number =>
    Date.parse(second.keptAt) - Date.parse(first.keptAt);
  const sorted = versions.toSorted(newestFirst);
  const rescued = withoutRepeats(sorted.filter((version) => !isRoutine(version)));
  const kept = rescued.slice(0, MOST_RESCUED);
  const routine = withoutRepeats([...kept, ...sorted.filter(isRoutine)]).filter(isRoutine);
  let room = ROOM_FOR_ROUTINE;
  const fitting = routine.filter(({ source }) => (room -= source.length) >= 0);
  return [...kept, ...fitting.slice(0, MOST_ROUTINE)].sort(newestFirst);
}

function withoutRepeats(versions: readonly Version[]): Version[] {
  return versions.filter(
    ({ source }, index) => versions.findIndex((other) => other.source === source) === index,
  );
}

/** The versions in a stored list. A damaged entry does not cost the others. */
export function parseVersions(json: string | null): Version[] {
  try {
    const entries = z.array(z.unknown()).parse(JSON.parse(json ?? '[]'));
    return entries.flatMap((entry) => VERSION.safeParse(entry).data ?? []);
  } catch {
    return [];
  }
}
