import { expect, test } from 'vitest';
import { exportsOf, rewrite } from '../../src/python/build/wasm-sections.ts';

// (module (memory (export "memory") 2) (global (export "seven") i32 (i32.const 7))
//   (data (i32.const 0) "\09"))
const WASM = Buffer.from(
  '0061736d01000000 0503010002 0606017f0041070b 071202066d656d6f7279020005736576656e0300 0b07010041000b0109'.replaceAll(
    ' ',
    '',
  ),
  'hex',
);

test('a file gets other exports, other data and an attachment', async () => {
  const all = exportsOf(WASM);
  const { module, instance } = await WebAssembly.instantiate(
    rewrite(WASM, {
      exports: new Map([['renamed', all.get('memory')!]]),
      // Written in one byte, 64 would be read as a negative address.
      data: [64, 70_000].map((address) => ({ address, bytes: Uint8Array.of(1, 2) })),
      attached: { 'é.txt': Buffer.from('hello') },
    }),
  );
  const memory = new Uint8Array(instance.exports.renamed.buffer);
  expect([...all.keys()]).toEqual(['memory', 'seven']);
  expect(Object.keys(instance.exports)).toEqual(['renamed']);
  expect([memory[0], memory[64], memory[70_001]]).toEqual([0, 1, 2]);
  expect(String(Buffer.from(WebAssembly.Module.customSections(module, 'é.txt')[0]))).toBe('hello');
});
