import type { Files } from '../protocol.ts';
import type { FileSystem } from './emscripten.ts';

const PROGRAM_FOLDER = '/home/pyodide';
const STANDARD_STREAMS = 3;
/** Its contents are made up as they are read. */
const PROCESS_FOLDER = '/proc';

/** Python's files, which live in JavaScript's memory and so are not part of its memory image. */
export class Disk {
  readonly #fs: FileSystem;
  readonly #streams: readonly unknown[];
  /** What Python started with: each path, and what would show a change to it. */
  readonly #original = new Map<string, string>();

  constructor(fs: FileSystem) {
    this.#fs = fs;
    this.#streams = fs.streams.slice(0, STANDARD_STREAMS);
    this.#remember('');
  }

  install(path: string, contents: Uint8Array): void {
    this.#fs.writeFile(path, contents);
    this.#remember(path);
  }

  /** Removes all that a program added, wherever it is, and puts these files in its folder. */
  reset(files: Files): void {
    for (const stream of this.#fs.streams.slice(STANDARD_STREAMS)) {
      if (stream) this.#fs.close(stream);
    }
    this.#fs.chdir(PROGRAM_FOLDER);
    this.#removeAdded('');
    for (const [name, text] of Object.entries(files)) {
      const path = `${PROGRAM_FOLDER}/${name}`;
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.#fs.writeFile(path, new TextEncoder().encode(text));
    }
  }

  hasOpenFiles(): boolean {
    return this.#fs.streams.slice(STANDARD_STREAMS).some(Boolean);
  }

  hasStandardStreams(): boolean {
    return this.#streams.every((stream, index) => this.#fs.streams[index] === stream);
  }

  /** Whether all that Python started with is as it was, so that `reset` would undo the rest. */
  isWhole(): boolean {
    try {
      return [...this.#original].every(([path, state]) => this.#stateOf(path) === state);
    } catch {
      return false;
    }
  }

  #isFolder(path: string): boolean {
    return this.#fs.isDir(this.#fs.lstat(path || '/').mode);
  }

  #children(path: string): string[] {
    if (path === PROCESS_FOLDER || !this.#isFolder(path)) return [];
    const names = this.#fs.readdir(path || '/').filter((name) => name !== '.' && name !== '..');
    return names.map((name) => `${path}/${name}`);
  }

  #stateOf(path: string): string {
    const { mode, size, ctime } = this.#fs.lstat(path || '/');
    return this.#fs.isDir(mode) ? `${mode}` : `${mode} ${size} ${ctime.getTime()}`;
  }

  #remember(path: string): void {
    this.#original.set(path, this.#stateOf(path));
    for (const child of this.#children(path)) this.#remember(child);
  }

  #removeAdded(path: string): void {
    const isAdded = !this.#original.has(path);
    const isFolder = this.#isFolder(path);
    if (isAdded && isFolder) this.#fs.chmod(path, 0o777);
    for (const child of this.#children(path)) this.#removeAdded(child);
    if (isAdded) this.#fs[isFolder ? 'rmdir' : 'unlink'](path);
  }
}
