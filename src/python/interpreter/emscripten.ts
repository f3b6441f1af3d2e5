interface FileStatus {
  readonly mode: number;
  readonly size: number;
  readonly ctime: Date;
}

export interface FileNode {
  readonly mode: number;
  readonly parent: FileNode;
  /** A folder's entries, by name. */
  readonly contents?: Readonly<Record<string, FileNode>>;
}

/** The parts of Emscripten's file system that are used here. Pyodide ships no types for them. */
export interface FileSystem {
  readonly streams: readonly (object | null | undefined)[];
  readonly root: FileNode;
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  close(stream: object): void;
  createStandardStreams(): void;
  cwd(): string;
  isDir(mode: number): boolean;
  lstat(path: string): FileStatus;
  mkdirTree(path: string): void;
  open(path: string, mode: string): object;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  rmdir(path: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
  writeFile(path: string, contents: string | Uint8Array): void;
}

/** Python's WebAssembly, below Pyodide's own interface. */
export interface Emscripten {
  readonly FS: FileSystem;
  readonly ENV: Record<string, string>;
  readonly HEAPU32: Uint32Array;
  /** The address of the number. */
  readonly _Py_Version: number;
  readonly memory: WebAssembly.Memory;
  stringToNewUTF8(text: string): number;
  _malloc(size: number): number;
  _free(address: number): void;
  _sbrk(increment: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(code: number): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
}

export type Imports = Record<string, unknown>;

/** The default export of pyodide.asm.mjs. */
export type CreateEmscripten = (settings: object) => Promise<Emscripten>;
