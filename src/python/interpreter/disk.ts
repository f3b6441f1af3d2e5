import type { Files } from '../protocol.ts';
import type { FileNode, FileSystem } from './emscripten.ts';

const PROGRAM_FOLDER = '/home/pyodide';
const STANDARD_STREAMS = 3;
/** Its contents are made up as they are read. */
const PROCESS_FOLDER = '/proc';

/** The calls through which every path reaches Emscripten's files. */
const TAKING_PATHS = ['lookupPath', 'mknod', 'rename', 'rmdir', 'unlink'];

/** The path as it is spelt on the disk, or unchanged if its folder is not there. */
function realSpelling(fs: FileSystem, path: string): string {
  const names: string[] = [];
  let node: FileNode | undefined = fs.root;
  for (const part of (path.startsWith('/') ? path : `${fs.cwd()}/${path}`).split(/[/\\]+/)) {
    if (!path || !node?.contents || !fs.isDir(node.mode)) return path;
    const isLike = (name: string): boolean => name.toLowerCase() === part.toLowerCase();
    const entries: string[] = Object.keys(node.contents);
    const name = entries.includes(part) ? part : (entries.find(isLike) ?? part);
    names.push(name);
    if (name === '..') node = node.parent;
    else if (name !== '' && name !== '.') node = node.contents[name];
  }
  return names.join('/');
}

/** Python's files, which live in JavaScript's memory and so are not part of its memory image. */
export class Disk {
  readonly #fs: FileSystem;
  readonly #streams: readonly unknown[];
  /** What Python started with: each path, and what would show a change to it. */
  readonly #original = new Map<string, string>();
  /** Set while files are put in place, since two may differ only in case. */
  #isExact = false;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    this.#streams = fs.streams.slice(0, STANDARD_STREAMS);
    this.#remember('');
    this.#acceptWindowsNames();
  }

  /** Most students write on Windows, where a name may be in any case and have either slash. */
  #acceptWindowsNames(): void {
    const calls = this.#fs as unknown as Record<string, (...values: unknown[]) => unknown>;
    const respelt = (value: unknown): unknown =>
      typeof value === 'string' && !this.#isExact ? realSpelling(this.#fs, value) : value;
    for (const name of TAKING_PATHS) {
      const call = calls[name];
      calls[name] = (...values) => call?.(...values.map(respelt));
    }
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
    this.#isExact = true;
    this.#fs.chdir(PROGRAM_FOLDER);
    this.#removeAdded('');
    for (const [name, text] of Object.entries(files)) {
      const path = `${PROGRAM_FOLDER}/${name}`;
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.#fs.writeFile(path, new TextEncoder().encode(text));
    }
    this.#isExact = false;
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
