import { modulesOf } from '../../python/program.ts';
import type { Place, Program } from '../../python/protocol.ts';

export function namePlace(program: Program, { file, line }: Place): string {
  return modulesOf(program).length > 1 ? `line ${line} of ${file}` : `line ${line}`;
}
