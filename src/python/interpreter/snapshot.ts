// The file of a started Python's memory: each segment's address and length, and then its bytes.
import type { Segment } from './emscripten.ts';

const HEAD_BYTES = 8;

export function writeSnapshot(segments: readonly Segment[]): Uint8Array {
  return Buffer.concat(
    segments.flatMap(({ address, bytes }) => [
      new Uint8Array(Uint32Array.of(address, bytes.length).buffer),
      bytes,
    ]),
  );
}

export function restoreSnapshot(file: Uint8Array, { buffer }: WebAssembly.Memory): void {
  for (let rest = file; rest.length > 0;) {
    const [address, length = 0] = new Uint32Array(
      Uint8Array.from(rest.subarray(0, HEAD_BYTES)).buffer,
    );
    new Uint8Array(buffer).set(rest.subarray(HEAD_BYTES, HEAD_BYTES + length), address);
    rest = rest.subarray(HEAD_BYTES + length);
  }
}
