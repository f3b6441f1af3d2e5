import { href } from './links.ts';

/** The name that students' programs open, and the list's address on the site. */
export const WORD_FILE = 'lowerwords.txt';

let download: Promise<string> | undefined;

async function downloadWordFile(): Promise<string> {
  const response = await fetch(href(WORD_FILE));
  if (!response.ok) throw new Error(`The word list could not be loaded (${response.status}).`);
  return response.text();
}

/** The course's words, one a line. After a failure, calling again retries. */
export function fetchWordFile(): Promise<string> {
  download ??= downloadWordFile().catch((error: unknown) => {
    download = undefined;
    throw error;
  });
  return download;
}

export async function fetchWords(): Promise<string[]> {
  return (await fetchWordFile()).trim().split('\n');
}
