import { clear, createStore, delMany, entries, setMany, type UseStore } from 'idb-keyval';
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import type { Sheet } from '../marking/sheet.ts';
import { readHead, readRow, writeHead, writeRow } from '../marking/stored-sheet.ts';
import { storageKey } from '../site/links.ts';
import { fetchWordFile } from '../site/word-list.ts';

const NAME = storageKey('mark-sheet');
const HEAD = 'head';

let store: UseStore | undefined;
const storeOf = (): UseStore => (store ??= createStore(NAME, 'sheet'));

/** `denied` when the browser has no storage to give; `unreadable` when what it holds will not open. */
export async function loadSheet(): Promise<Sheet | 'none' | 'denied' | 'unreadable'> {
  let stored: Map<IDBValidKey, string>;
  try {
    stored = new Map(await entries<IDBValidKey, string>(storeOf()));
  } catch {
    return 'denied';
  }
  const head = stored.get(HEAD);
  if (head === undefined) return 'none';
  try {
    const { rows, ...choices } = readHead(head);
    const assignment = ASSIGNMENTS.find(({ id }) => id === choices.assignment);
    if (!assignment) return 'unreadable';
    const wordList = await fetchWordFile();
    const marks = Array.from({ length: rows }, (_, row) =>
      readRow(stored.get(row) ?? '', assignment.fileName, wordList),
    );
    return { ...choices, marks };
  } catch {
    return 'unreadable';
  }
}

export function deleteStoredSheet(): Promise<void> {
  return clear(storeOf());
}

/** Writes what differs from `saved`, all of it or none. Rejects when storage is full or denied. */
export async function saveSheet(sheet: Sheet, saved: Sheet | null): Promise<void> {
  if (sheet.marks.length === 0) return deleteStoredSheet();
  const wordList = await fetchWordFile().catch(() => '');
  const rows = sheet.marks.flatMap((mark, row): [IDBValidKey, string][] =>
    mark === saved?.marks[row] ? [] : [[row, writeRow(mark, wordList)]],
  );
  await setMany([[HEAD, writeHead(sheet)], ...rows], storeOf());
  const removed = [...(saved?.marks.keys() ?? [])].slice(sheet.marks.length);
  if (removed.length > 0) await delMany(removed, storeOf());
}

/** Two tabs would write over each other's marks, so the newer tells the older to let go. */
export function claimSheet(onLost: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = onLost;
  channel.postMessage('claimed');
  return () => channel.close();
}
