import { createNodePython } from '../../src/python/node/node-python.ts';
import { programOf } from '../../src/python/program.ts';
import type { RunEvent, RunRequest } from '../../src/python/protocol.ts';

export function request(source: string, more: Partial<RunRequest> = {}): RunRequest {
  return { program: programOf('hangman.py', source), lines: [], seed: 1, ...more };
}

export function printed({ events }: { events: readonly RunEvent[] }) {
  return events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
}

/** One for all the files that a worker runs, since a new one is slow for its first seconds. */
export const python = createNodePython();

export async function run(source: string, more?: Partial<RunRequest>) {
  return (await python.run([request(source, more)]))[0]!;
}

export async function output(source: string, more?: Partial<RunRequest>) {
  const result = await run(source, more);
  if (result.ending.kind !== 'finished') throw new Error(JSON.stringify(result.ending));
  return printed(result);
}
