import type { Emscripten } from './emscripten.ts';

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
