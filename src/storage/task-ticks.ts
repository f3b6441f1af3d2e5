import { readStored, writeStored } from './storage.ts';

const ticksKey = (slug: string): string => `v1:tasks:${slug}`;

/** The ticked tasks of a lesson, each named by its checks. Null before the lesson's first Check. */
export function readTicks(slug: string): string[] | null {
  return readStored(ticksKey(slug))?.split('\n') ?? null;
}

export function writeTicks(slug: string, tasks: readonly string[]): void {
  writeStored(ticksKey(slug), tasks.join('\n'));
}
