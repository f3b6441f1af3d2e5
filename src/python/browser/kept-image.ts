import { createStore, get, set } from 'idb-keyval';
import type { MemoryImage } from '../interpreter/memory-image.ts';

/** A database that is blocked may never answer. */
const PATIENCE_MS = 2000;

interface Kept {
  readonly hash: string;
  readonly image: MemoryImage;
}

/** Python's memory from before any program ran, kept on the device so the next page need not start it. */
export class KeptImage {
  readonly #database: string;
  readonly #readFiles: () => Promise<ArrayBuffer[]>;
  #kept: Kept | undefined;

  /** An image is used only with exactly the files that `readFiles` gave when it was made. */
  constructor(assetsUrl: string, readFiles: () => Promise<ArrayBuffer[]>) {
    this.#database = `hangman-notebook:${assetsUrl}:v1:image`;
    this.#readFiles = readFiles;
  }

  /** Undefined when there is none for these files, or storage is denied. */
  async read(): Promise<MemoryImage | undefined> {
    try {
      const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
      const kept = this.#kept ?? (await Promise.race([get<Kept>('image', this.#store()), late]));
      return kept && kept.hash === (await this.#hash(kept.image)) ? kept.image : undefined;
    } catch {
      return undefined;
    }
  }

  async keep(image: MemoryImage): Promise<void> {
    try {
      this.#kept = { hash: await this.#hash(image), image };
      await set('image', this.#kept, this.#store());
    } catch {
      // The next page starts Python in the ordinary way.
    }
  }

  #store(): ReturnType<typeof createStore> {
    return createStore(this.#database, 'images');
  }

  /** Of the image too, because a damaged one can crash the whole tab. */
  async #hash({ staticData, heap }: MemoryImage): Promise<string> {
    const files = [staticData, heap, ...(await this.#readFiles())];
    const hashes = await Promise.all(files.map((file) => crypto.subtle.digest('SHA-256', file)));
    return hashes.map((hash) => new Uint32Array(hash).join('.')).join();
  }
}
