import { patientFetch, Stalled } from './patient-fetch.ts';

/** Fetches each of Python's files once, and keeps it for the next interpreter. */
export class Downloads {
  readonly #assetsUrl: string;
  readonly #responses = new Map<string, Promise<Response>>();

  constructor(assetsUrl: string) {
    this.#assetsUrl = assetsUrl.replace(/\/?$/, '/');
  }

  /** Gives `reader` the file, which may still be arriving. A failed file is fetched again next time. */
  async read<Value>(name: string, reader: (response: Response) => Promise<Value>): Promise<Value> {
    const kept = this.#responses.get(name) ?? patientFetch(this.#assetsUrl + name);
    this.#responses.set(name, kept);
    let cause = 'the connection failed';
    try {
      const response = await kept;
      if (response.ok) return await reader(response.clone());
      cause = `the server answered ${response.status}`;
    } catch (error) {
      if (error instanceof Stalled) cause = 'the download stalled';
      // Otherwise each browser words a lost connection differently, and none of them helpfully.
    }
    if (this.#responses.get(name) === kept) this.#responses.delete(name);
    throw new Error(`Python could not be downloaded (${name}: ${cause}).`);
  }

  forget(): void {
    this.#responses.clear();
  }
}
