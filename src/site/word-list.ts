import { network, patientFetch } from '../python/browser/patient-fetch.ts';
import { WORD_FILE } from '../settings/settings.ts';
import { href } from './links.ts';

const downloads = new Map<string, Promise<string>>();

async function download(fileName: string): Promise<string> {
  // Whoever asks after a stall gets a new download, and need not wait on this one.
  const forget = (): void => void downloads.delete(fileName);
  network.addEventListener('stall', forget);
  try {
    const response = await patientFetch(href(fileName));
    if (!response.ok) throw new Error(`The word list could not be loaded (${response.status}).`);
    return await response.text();
  } catch (error) {
    forget();
    throw error;
  } finally {
    network.removeEventListener('stall', forget);
  }
}

/** One word a line, for the games and for Python alike. After a failure, calling again retries. */
export function fetchWordFile(fileName = WORD_FILE): Promise<string> {
  const text = downloads.get(fileName) ?? download(fileName);
  downloads.set(fileName, text);
  return text;
}

export async function fetchWords(fileName = WORD_FILE): Promise<string[]> {
  return (await fetchWordFile(fileName)).trim().split('\n');
}

/** The two-player words are fetched too, which keeps them out of the page's markup. */
export function fetchBank(): Promise<string[]> {
  return fetchWords('bank.txt');
}
