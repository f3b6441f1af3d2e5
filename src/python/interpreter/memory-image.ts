import type { Emscripten } from './emscripten.ts';

/**
 * Copies Python's memory, and returns the function that puts the copy back. Every module, class
 * and setting lives there, so nothing a program does to them outlasts its run.
 */
export function saveMemory(emscripten: Emscripten): () => void {
  const bytes = (): Uint8Array => new Uint8Array(emscripten.memory.buffer);
  // Static data, then the stack, which is empty between calls, then the heap.
  const heapStart = emscripten._emscripten_stack_get_base();
  const staticData = bytes().slice(0, emscripten._emscripten_stack_get_end());
  const heap = bytes().slice(heapStart, emscripten._sbrk(0));
  return () => {
    bytes().set(staticData);
    bytes().set(heap, heapStart);
  };
}
