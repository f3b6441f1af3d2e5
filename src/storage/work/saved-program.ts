// A whole program is saved as one text, so that its files are kept, restored and exported together.
import * as z from 'zod/mini';
import { programOf, sourceOf } from '../../python/program.ts';
import type { Program } from '../../python/protocol.ts';

const HEADER = { format: 'hangman-notebook-program', version: 1 } as const;

const SAVED_PROGRAM = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  entry: z.string(),
  files: z.record(z.string(), z.string()),
});

/** A lone Python file is saved as its code, and takes the saved file's name. */
export function packProgram(program: Program): string {
  const { entry, files } = program;
  const isAlone = Object.keys(files).length === 1 && !/\.ipynb$/i.test(entry);
  return isAlone ? sourceOf(program) : JSON.stringify({ ...HEADER, entry, files });
}

export function unpackProgram(text: string, fileName: string): Program {
  try {
    const { entry, files } = SAVED_PROGRAM.parse(JSON.parse(text));
    return { entry, files };
  } catch {
    return programOf(fileName, text);
  }
}

export function withFile(program: Program, file: string, source: string): Program {
  return { ...program, files: { ...program.files, [file]: source } };
}
