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
  return modulesOf(program).flatMap((file) =>
    findSlips(sourceOf(program, file), needed).map((slip) => ({ ...slip, file })),
  );
}
