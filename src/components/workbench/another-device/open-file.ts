import { describeSize } from '../../../marking/limits.ts';

type OpenedFile =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'refused'; readonly message: string };

/** The text of a file from the student's computer, however their editor encoded it. */
export async function openFile(file: File, largest: number): Promise<OpenedFile> {
  const refuse = (why: string): OpenedFile => ({ kind: 'refused', message: `${file.name} ${why}` });
  if (file.size > largest) return refuse(`is too large: the limit is ${describeSize(largest)}.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse('could not be read.');
  const reader = await import('../../../words/decode-text.ts').catch(() => null);
  if (!reader) return refuse('could not be read. Check your connection, and reload the page.');
  const decoded = reader.decodeText(new Uint8Array(bytes));
  if (!decoded) return refuse('is not a text file.');
  if (decoded.text.trim() === '') return refuse('is empty.');
  return { kind: 'text', text: decoded.text };
}
