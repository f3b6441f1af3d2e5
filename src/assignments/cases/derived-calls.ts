import { programOf } from '../../python/program.ts';
import type { FunctionCall, RunPython } from '../../python/protocol.ts';

const DERIVER = programOf('derive.py', 'from _harness.mending.derive import derive');

/**
 * More calls like a teacher's, the smallest first. They may lie outside what she meant, so they
 * can rule out a change, but must never fail a student.
 */
export async function deriveCalls(
  calls: readonly FunctionCall[],
  run: RunPython,
): Promise<FunctionCall[]> {
  // Typed lines and named values belong with their own call's arguments.
  const codes = calls
    .filter(({ lines, values }) => !lines?.length && !values)
    .map(({ code }) => code);
  const call = { code: 'derive(codes)', values: { codes } };
  const [result] = await run([{ program: DERIVER, lines: [], seed: 0, calls: [call] }]);
  const derived = result?.calls[0]?.value?.json;
  return Array.isArray(derived) ? derived.map((code) => ({ code: code as string })) : [];
}
