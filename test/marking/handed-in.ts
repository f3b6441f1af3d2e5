import { strToU8, zipSync } from 'fflate';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { collectSubmissions } from '../../src/marking/collect-submissions.ts';
import type { HandedInFile } from '../../src/marking/submission.ts';
import { sourceOf } from '../../src/python/program.ts';

export type Contents = Record<string, string | Uint8Array>;

const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? strToU8(content) : content;

export function zipOf(contents: Contents) {
  const entries = Object.entries(contents).map(([name, content]) => [name, bytesOf(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function handIn(contents: Contents, modified?: number): HandedInFile[] {
  return Object.entries(contents).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, modified, read: async () => bytes };
  });
}

export const collect = (files: HandedInFile[]) => collectSubmissions(files, hangman);

/** Each with its entry's text as `source`. */
export async function submissionsIn(contents: Contents) {
  const { submissions } = await collect(handIn(contents));
  return submissions.map((row) => ({ ...row, source: row.program && sourceOf(row.program) }));
}
