import type { Place, Program } from './protocol.ts';

export function programOf(entry: string, source: string): Program {
  return { entry, files: { [entry]: source } };
}

/** The text of one file, by default the entry. */
export function sourceOf({ entry, files }: Program, file = entry): string {
  return files[file] ?? '';
}

export function lineAt(program: Program, { file, line }: Place): string {
  return sourceOf(program, file).split(/\r\n?|\n/)[line - 1] ?? '';
}

export function isSameProgram(one: Program, other: Program): boolean {
  const names = Object.keys({ ...one.files, ...other.files });
  return one.entry === other.entry && names.every((name) => one.files[name] === other.files[name]);
}

/** The names of the files that hold code, the entry first. */
export function modulesOf({ entry, files }: Program): string[] {
  return [entry, ...Object.keys(files).filter((file) => file !== entry && file.endsWith('.py'))];
}

/** All of a program's code as one text, to search in. */
export function codeOf(program: Program): string {
  return modulesOf(program)
    .map((file) => sourceOf(program, file))
    .join('\n');
}

/** A file's lines, as Python counts them. */
export function linesOf(program: Program, file = program.entry): string[] {
  return sourceOf(program, file)
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/);
}
