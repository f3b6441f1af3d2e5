import { strToU8, zipSync } from 'fflate';
import { collectSubmissions } from '../../src/marking/collect-submissions.ts';
import type { HandedInFile } from '../../src/marking/submission.ts';

export type Contents = Record<string, string | Uint8Array>;

const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? strToU8(content) : content;

export function zipOf(contents: Contents) {
  const entries = Object.entries(contents).map(([name, content]) => [name, bytesOf(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function handIn(contents: Contents): HandedInFile[] {
  return Object.entries(contents).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
}

export async function submissionsIn(contents: Contents) {
  const collection = await collectSubmissions(handIn(contents));
  if (collection.kind === 'refused') throw new Error(collection.message);
  return collection.submissions;
}
