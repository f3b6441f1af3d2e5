import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { runCommand } from '../../src/cli/run-command.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

export const COURSE = { settings: DEFAULT_SETTINGS, words: ['banana'], exercises: {} };

/** Runs `action` with `input` piped in, and collects what it writes. */
export async function piped(input: string, action) {
  const written = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
    ...['stdout', 'stderr'].map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => {
        written[name] += text;
        return true;
      }),
    ),
  ];
  try {
    return { status: await action(), ...written };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export function run(args: string[], input = '', course = COURSE) {
  return piped(input, () => runCommand(args, () => course));
}
