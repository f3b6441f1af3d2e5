import { readStored, watchStored, writeStored } from '../storage.ts';
import { isRoutine, parseVersions, tidyVersions, type Version } from '../../work/versions.ts';

/** One Python file in this browser's storage, with its earlier versions. */
export class SavedFile {
  readonly name: string;
  starter: string;
  source: string;
  /** False when storage is full or denied. The text and its versions then last as long as the page. */
  isSaving: boolean;

  readonly #sourceKey: string;
  readonly #versionsKey: string;
  readonly #listeners = new Set<() => void>();
  /** What this tab last read or wrote. Anything else in storage is another tab's work. */
  #lastStored: string | null;
  #unsavedVersions: Version[] = [];
  #hasBeenEdited = false;

  /** Nothing is saved before the first edit, so a new starter reaches only those who have not begun. */
  constructor(name: string, starter = '') {
    this.name = name;
    this.starter = starter;
    this.#sourceKey = `v1:file:${name}`;
    this.#versionsKey = `v1:versions:${name}`;
    this.#lastStored = readStored(this.#sourceKey);
    this.source = this.#lastStored || starter;
    this.isSaving = this.#saveVersions();
  }

  get versions(): Version[] {
    return tidyVersions([
      ...this.#unsavedVersions,
      ...parseVersions(readStored(this.#versionsKey)),
    ]);
  }

  get hasUnsavedWork(): boolean {
    return this.source !== this.#lastStored && this.source !== (this.#lastStored || this.starter);
  }

  /** The text, unless it is the starter or blank. */
  get ownWork(): string {
    return this.source === this.starter || this.source.trim() === '' ? '' : this.source;
  }

  /** Takes another starter, which shows unless the student has begun. */
  startFrom(starter: string): void {
    if (this.source === this.starter && !this.#lastStored) this.source = starter;
    this.starter = starter;
    this.#notify();
  }

  /** Saves what the student has typed. */
  edit(source: string): void {
    if (source.length < this.source.length / 2) this.#remember(this.source, 'deleted');
    else if (!this.#hasBeenEdited) this.#remember(this.source, 'opened');
    this.#hasBeenEdited = true;
    this.#save(source);
  }

  /** Swaps in another text, and keeps the present one as a version. */
  replace(source: string, versions: readonly Version[] = []): void {
    this.#unsavedVersions = [...this.#unsavedVersions, ...versions];
    if (source !== this.source) this.#remember(this.source, 'replaced');
    this.#save(source);
  }

  keep(source: string, reason: 'ran' | 'passed'): void {
    this.#remember(source, reason);
    this.#saveVersions();
    this.#notify();
  }

  /** Calls back after each change, here or in another tab. Returns the function that stops watching. */
  watch(onChange: () => void): () => void {
    const catchUp = (): void => this.catchUp();
    const stopWatching = watchStored(this.#sourceKey, catchUp);
    // A page that comes back through the Back button has heard of no change since it was left.
    addEventListener('pageshow', catchUp);
    this.#listeners.add(onChange);
    return () => {
      stopWatching();
      removeEventListener('pageshow', catchUp);
      this.#listeners.delete(onChange);
    };
  }

  /** Takes up whatever has been saved from elsewhere. */
  catchUp(): void {
    const stored = readStored(this.#sourceKey);
    if (stored === null || stored === this.#lastStored) return;
    if (this.hasUnsavedWork) this.#remember(this.source, 'replaced');
    this.source = this.#lastStored = stored;
    this.#notify();
  }

  #remember(source: string, reason: Version['reason']): void {
    if (source.trim() === '' || source === this.starter) return;
    const version = { source, reason, keptAt: new Date().toISOString() };
    this.#unsavedVersions = tidyVersions([version, ...this.#unsavedVersions]);
  }

  #saveVersions(): boolean {
    const isSaved = writeStored(this.#versionsKey, JSON.stringify(this.versions));
    if (isSaved) this.#unsavedVersions = [];
    return isSaved;
  }

  #save(source: string): void {
    const stored = readStored(this.#sourceKey);
    if (stored !== null && stored !== this.#lastStored) this.#remember(stored, 'other-tab');
    if (this.#unsavedVersions.length > 0) this.#saveVersions();
    // With no room for the old text as a version, writing over it would lose it.
    const isOldTextSafe = this.#unsavedVersions.every(isRoutine);
    this.isSaving = isOldTextSafe && writeStored(this.#sourceKey, source);
    if (this.isSaving) this.#lastStored = source;
    this.source = source;
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
