import { ASSIGNMENTS } from '../assignments/assignments.ts';
import type { Program } from '../python/protocol.ts';
import { InputError } from '../words/input-error.ts';
import { chooseProgram } from './choose-program.ts';
import { findFiles } from './find-files.ts';
import { partsOf } from './paths.ts';
import type { HandedInFile } from './submission.ts';

export type OpenedProgram =
  | {
      readonly kind: 'opened';
      readonly program: Program;
      readonly path: string;
      /** Files that were left out or could not be read. */
      readonly notes: readonly string[];
    }
  | { readonly kind: 'refused'; readonly message: string };

/** One person's files, folder, zip or notebook as a program. `fileName` is the assignment's. */
export async function openProgram(
  handedIn: readonly HandedInFile[],
  fileName: string,
): Promise<OpenedProgram> {
  try {
    const { found } = await findFiles(handedIn);
    const files = found.map((file) => ({ ...file, name: partsOf(file.path).join('/') }));
    const { program, path, notes } = chooseProgram(
      { student: '', lms: null, id: null, files },
      ASSIGNMENTS.find((each) => each.fileName === fileName) ?? { fileName },
    );
    return program
      ? { kind: 'opened', program, path, notes }
      : { kind: 'refused', message: notes.join(' ') };
  } catch (error) {
    if (error instanceof InputError) return { kind: 'refused', message: error.message };
    throw error;
  }
}
