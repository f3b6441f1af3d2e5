import type { FileSystem } from './emscripten.ts';

const PROGRAM_FOLDER = '/home/pyodide';
const SCRATCH_FOLDERS = [PROGRAM_FOLDER, '/tmp'];
const STANDARD_STREAMS = 3;

/** Python's files, which live in JavaScript's memory and so are not part of its memory image. */
export class Disk {
  readonly #fs: FileSystem;
  readonly #streams: readonly unknown[];
  #encoded = new Map<string, Uint8Array>();
  #fingerprint: string;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    this.#streams = fs.streams.slice(0, STANDARD_STREAMS);
    this.#fingerprint = this.#describe('');
  }

  install(path: string, contents: Uint8Array): void {
    this.#fs.writeFile(path, contents);
    this.#fingerprint = this.#describe('');
  }

  /** Leaves nothing in the program's folder but these files. */
  reset(files: Readonly<Record<string, string>>): void {
    for (const stream of this.#fs.streams.slice(STANDARD_STREAMS)) {
      if (stream) this.#fs.close(stream);
    }
    this.#fs.chdir('/');
    for (const folder of SCRATCH_FOLDERS) this.#empty(folder);
    this.#fs.chdir(PROGRAM_FOLDER);

    // The word list is the same in run after run, and slow to encode.
    const encoded = new Map<string, Uint8Array>();
    for (const [name, text] of Object.entries(files)) {
      const bytes = this.#encoded.get(text) ?? new TextEncoder().encode(text);
      encoded.set(text, bytes);
      const path = `${PROGRAM_FOLDER}/${name}`;
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.#fs.writeFile(path, bytes);
    }
    this.#encoded = encoded;
  }

  /** Whether `reset` would undo all that the last program did. */
  isRestorable(): boolean {
    try {
      const hasStreams = this.#streams.every((stream, index) => this.#fs.streams[index] === stream);
      return hasStreams && this.#describe('') === this.#fingerprint;
    } catch {
      return false;
    }
  }

  #children(folder: string): string[] {
    const names = this.#fs.readdir(folder || '/').filter((name) => name !== '.' && name !== '..');
    return names.map((name) => `${folder}/${name}`);
  }

  #empty(folder: string): void {
    this.#fs.chmod(folder, 0o777);
    for (const path of this.#children(folder)) {
      if (this.#fs.isDir(this.#fs.lstat(path).mode)) {
        this.#empty(path);
        this.#fs.rmdir(path);
      } else {
        this.#fs.unlink(path);
      }
    }
  }

  #describe(folder: string): string {
    const lines = this.#children(folder).map((path) => {
      const { mode, size, ctime } = this.#fs.lstat(path);
      if (SCRATCH_FOLDERS.includes(path) || path === '/proc') return `${path} ${mode}`;
      const contents = this.#fs.isDir(mode) ? this.#describe(path) : `${size} ${ctime.getTime()}`;
      return `${path} ${mode} ${contents}`;
    });
    return lines.join('\n');
  }
}
