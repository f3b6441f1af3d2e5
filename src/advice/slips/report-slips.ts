import type { Report } from '../../checker/report.ts';
import { modulesOf, sourceOf } from '../../python/program.ts';
import type { Place, Program } from '../../python/protocol.ts';
import { findSlips } from './find-slips.ts';
import type { Slip } from './slip.ts';

/** The slips in all of a program's files. The report tells which functions should return a value. */
export function slipsOf(program: Program, { faults }: Pick<Report, 'faults'>): (Slip & Place)[] {
  const needed = faults.flatMap(({ evidence: { call }, expected }) =>
    call?.returned === 'None' && /\breturn/.test(expected) ? call.text.split('(', 1) : [],
  );
  // A function that fails for another reason is not yet ready for its `return`.
  const halfWritten = faults
    .flatMap(({ evidence: { call } }) => call?.text.split('(', 1) ?? [])
    .filter((name) => !needed.includes(name));
  return modulesOf(program).flatMap((file) =>
    findSlips(sourceOf(program, file), needed)
      .filter(({ kind, names: [name = ''] }) => kind !== 'no-return' || !halfWritten.includes(name))
      .map((slip) => ({ ...slip, file })),
  );
}
