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
  _PyImport_ImportModule(name: number): number;
  _PyObject_CallNoArgs(callable: number): number;
  _PyObject_GetAttrString(object: number, name: number): number;
  _PyRun_SimpleString(code: number): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): number;
}

export type Imports = Record<string, unknown>;

/** The default export of pyodide.asm.mjs. */
export type CreateEmscripten = (settings: object) => Promise<Emscripten>;

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

/** Static data and the heap. The stack lies between them, and is empty between calls. */
export function copyMemory(emscripten: Emscripten): Segment[] {
  const memory = new Uint8Array(emscripten.memory.buffer);
  const heapStart = emscripten._emscripten_stack_get_base();
  return [
    { address: 0, bytes: memory.slice(0, emscripten._emscripten_stack_get_end()) },
    { address: heapStart, bytes: memory.slice(heapStart, emscripten._sbrk(0)) },
  ];
}

/**
 * Copies Python's memory, and returns the function that puts the copy back. Every module, class
 * and setting lives there, so nothing a program does to them outlasts its run.
 */
export function saveMemory(emscripten: Emscripten): () => void {
  const segments = copyMemory(emscripten);
  return () => {
    const memory = new Uint8Array(emscripten.memory.buffer);
    for (const { address, bytes } of segments) memory.set(bytes, address);
  };
}
