import type { Emscripten } from './emscripten.ts';

/** Static data and the heap. The stack lies between them, and is empty between calls. */
export interface MemoryImage {
  readonly staticData: Uint8Array<ArrayBuffer>;
  readonly heap: Uint8Array<ArrayBuffer>;
}

export function copyMemory(emscripten: Emscripten): MemoryImage {
  const bytes = new Uint8Array(emscripten.memory.buffer);
  return {
    staticData: bytes.slice(0, emscripten._emscripten_stack_get_end()),
    heap: bytes.slice(emscripten._emscripten_stack_get_base(), emscripten._sbrk(0)),
  };
}

export function putMemory(emscripten: Emscripten, { staticData, heap }: MemoryImage): void {
  const bytes = new Uint8Array(emscripten.memory.buffer);
  bytes.set(staticData);
  bytes.set(heap, emscripten._emscripten_stack_get_base());
}

/**
 * Copies Python's memory, and returns the function that puts the copy back. Every module, class
 * and setting lives there, so nothing a program does to them outlasts its run.
 */
export function saveMemory(emscripten: Emscripten): () => void {
  const image = copyMemory(emscripten);
  return () => putMemory(emscripten, image);
}
