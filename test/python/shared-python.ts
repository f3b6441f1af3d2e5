import { afterAll } from 'vitest';
import { createNodePython } from '../../src/python/node/node-python.ts';
import { programOf } from '../../src/python/program.ts';
import type { RunEvent, RunRequest } from '../../src/python/protocol.ts';

export function request(source: string, more: Partial<RunRequest> = {}): RunRequest {
  return { program: programOf('hangman.py', source), lines: [], seed: 1, ...more };
}

export function printed({ events }: { events: readonly RunEvent[] }) {
  return events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
}

/** One interpreter for a whole test file, since starting one is the slow part. */
export function sharedPython() {
  const python = createNodePython();
  afterAll(python.stop);
  const run = async (source: string, more?: Partial<RunRequest>) =>
    (await python.run([request(source, more)]))[0]!;
  const output = async (source: string, more?: Partial<RunRequest>) => {
    const result = await run(source, more);
    if (result.ending.kind !== 'finished') throw new Error(JSON.stringify(result.ending));
    return printed(result);
  };
  return { python, run, output };
}
