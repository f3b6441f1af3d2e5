import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Desk, Sheet } from '../marking/sheet.ts';
import { readSheet, recordsOf, type SheetRecord, type Stored } from '../marking/stored-sheet.ts';
import { storageKey } from '../site/links.ts';
import { fetchWordFile } from '../site/word-list.ts';

/** A record's key is `[sheet, name]`. In version 1 there was one sheet, and the key was the name. */
type Key = [sheet: string, name: string] | string | number;

export interface StoredSheets {
  readonly sheets: readonly Sheet[];
  readonly openId: string;
  /** The keys of sheets that will not open. They are left alone until the marker deletes them. */
  readonly unreadable: readonly Key[];
}

const NAME = storageKey('mark-sheet');
/** Names the sheet that was last open. */
const OPEN = 'open';

let store: UseStore | undefined;
const storeOf = (): UseStore => (store ??= createStore(NAME, 'sheet'));

/** What the store holds of the sheets that opened, by key as JSON: the source of each record. */
let held = new Map<string, object | null>();

function recordsIn(sheets: readonly Sheet[]): Map<string, SheetRecord> {
  return new Map(
    sheets.flatMap((sheet) =>
      [...recordsOf(sheet)].map(([name, record]) => [JSON.stringify([sheet.id, name]), record]),
    ),
  );
}

/** All of it or none. */
function write(added: readonly (readonly [Key, Stored])[], removed: readonly Key[]): Promise<void> {
  return storeOf()('readwrite', (records) => {
    for (const key of removed) records.delete(key);
    for (const [key, value] of added) records.put(value, key);
    return promisifyRequest(records.transaction);
  });
}

/** Rejects when the browser has no storage to give. */
export async function loadSheets(): Promise<StoredSheets> {
  const all = await entries<Key, Stored>(storeOf());
  const groups = new Map<string, { keys: Key[]; records: Map<string, Stored> }>();
  for (const [key, value] of all.filter(([key]) => key !== OPEN)) {
    const [id, name] = Array.isArray(key) ? key : ['', String(key)];
    const group = groups.get(id) ?? { keys: [] as Key[], records: new Map<string, Stored>() };
    group.keys.push(key);
    group.records.set(name, value);
    groups.set(id, group);
  }
  const [sheets, unreadable]: [Sheet[], Key[]] = [[], []];
  for (const { keys, records } of groups.values()) {
    try {
      const sheet = readSheet(records, await fetchWordFile());
      const current = recordsIn([sheet]);
      // A key of version 1 is not among the current ones, so the next save moves its record.
      for (const key of keys.map((key) => JSON.stringify(key)))
        held.set(key, current.get(key)?.source ?? null);
      sheets.push(sheet);
    } catch {
      unreadable.push(...keys);
    }
  }
  return { sheets, unreadable, openId: String(all.find(([key]) => key === OPEN)?.[1]) };
}

export function deleteUnreadable({ unreadable }: StoredSheets): Promise<void> {
  return write([], unreadable);
}

/** Writes what has changed. Rejects when storage is full or denied. */
export async function saveSheets({ sheets, open }: Desk): Promise<void> {
  const wordList = await fetchWordFile().catch(() => '');
  const records = recordsIn(sheets);
  const added = [...records]
    .filter(([key, { source }]) => held.get(key) !== source)
    .map(([key, record]) => [JSON.parse(key) as Key, record.write(wordList)] as const);
  const removed = [...held.keys()].filter((key) => !records.has(key));
  await write(
    [...added, [OPEN, open.id]],
    removed.map((key) => JSON.parse(key) as Key),
  );
  held = new Map([...records].map(([key, { source }]) => [key, source]));
}

/** Two tabs would write over each other's marks, so the newer tells the older to let go. */
export function claimSheets(onLost: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = onLost;
  channel.postMessage('claimed');
  return () => channel.close();
}
