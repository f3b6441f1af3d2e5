// One cache for each version of the course. The list of files goes in last, and marks it as whole.
import { patientFetch } from '../../python/browser/patient-fetch.ts';
import { FILE_LIST, type CourseFile, type FileList } from './file-list.ts';

const AT_ONCE = 4;

/** The server sent another file than the list names, as a network's sign-in page would. */
export class WrongFile extends Error {}

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return btoa(String.fromCharCode(...hash));
}

export class SavedCourse {
  readonly base: string;
  /** All of one owner's Pages sites share an origin, so the names hold the base path. */
  readonly #prefix: string;

  constructor(base: string) {
    this.base = base;
    this.#prefix = `hangman-notebook:${new URL(base).pathname}:v1:offline:`;
  }

  /** The caches that hold the whole course, newest first. */
  async wholeCopies(): Promise<string[]> {
    const names = (await this.copies()).reverse();
    const lists = await Promise.all(
      names.map((cacheName) => caches.match(this.base + FILE_LIST, { cacheName })),
    );
    return names.filter((_, index) => lists[index]);
  }

  async copies(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
  }

  async published(): Promise<FileList> {
    const response = await patientFetch(this.base + FILE_LIST, { cache: 'no-store' });
    return (await response.json()) as FileList;
  }

  nameOf({ version }: FileList): string {
    return this.#prefix + version;
  }

  /** Downloads the files that no copy has yet, and returns the cache's name. */
  async save(list: FileList, onBytes: (count: number) => void = () => {}): Promise<string> {
    const name = this.nameOf(list);
    if ((await this.wholeCopies()).includes(name)) return name;
    const cache = await caches.open(name);
    const waiting = [...list.files];
    const work = async (): Promise<void> => {
      for (let file; (file = waiting.pop());) {
        const response = (await this.#kept(file, onBytes)) ?? (await this.#download(file, onBytes));
        await cache.put(this.base + file.path, response);
      }
    };
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      await cache.put(this.base + FILE_LIST, new Response(list.version));
      return name;
    } catch (error) {
      waiting.length = 0;
      // Part of a copy is kept for the next try, unless it has taken the last of the room.
      if ((error as Error).name === 'QuotaExceededError') await caches.delete(name);
      throw error;
    }
  }

  async #kept(
    { path, hash, size }: CourseFile,
    onBytes: (count: number) => void,
  ): Promise<Response | undefined> {
    for (const cacheName of await this.copies()) {
      const response = await caches.match(this.base + path, { cacheName });
      if (response?.headers.get('etag') !== hash) continue;
      onBytes(size);
      return response;
    }
    return undefined;
  }

  async #download({ path, hash }: CourseFile, onBytes: (count: number) => void): Promise<Response> {
    // The browser or the host may hold an older file, which a new address gets past.
    for (const query of ['', `?${encodeURIComponent(hash)}`]) {
      const { body, headers } = await patientFetch(this.base + path + query);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(piece, stream) {
          onBytes(piece.length);
          stream.enqueue(piece);
        },
      });
      const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
      const kept = { 'content-type': headers.get('content-type') ?? '', etag: hash };
      if ((await hashOf(bytes)) === hash) return new Response(bytes, { headers: kept });
      onBytes(-bytes.byteLength);
    }
    throw new WrongFile();
  }
}
