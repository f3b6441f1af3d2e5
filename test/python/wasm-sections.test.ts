import { expect, test } from 'vitest';
import {
  codeInUse,
  exportsOf,
  rewrite,
  startingWith,
} from '../../src/python/build/wasm-sections.ts';
import { restoreSnapshot, writeSnapshot } from '../../src/python/interpreter/snapshot.ts';

// (module (memory (export "memory") 2) (global (export "seven") i32 (i32.const 7))
//   (data (i32.const 0) "\09"))
const WASM = Buffer.from(
  '0061736d01000000 0503010002 0606017f0041070b 071202066d656d6f7279020005736576656e0300 0b07010041000b0109'.replaceAll(
    ' ',
    '',
  ),
  'hex',
);

test('a file gets other exports, its data from a second file, and an attachment', async () => {
  const all = exportsOf(WASM);
  const { module, instance } = await WebAssembly.instantiate(
    rewrite(WASM, {
      exports: new Map([['renamed', all.get('memory')!]]),
      isWithoutData: true,
      attached: { 'é.txt': Buffer.from('hello') },
    }),
  );
  const data = [64, 70_000].map((address) => ({ address, bytes: Uint8Array.of(1, 2) }));
  restoreSnapshot(writeSnapshot(data), instance.exports.renamed);
  const memory = new Uint8Array(instance.exports.renamed.buffer);
  expect([...all.keys()]).toEqual(['memory', 'seven']);
  expect(Object.keys(instance.exports)).toEqual(['renamed']);
  expect([memory[0], memory[64], memory[70_001]]).toEqual([0, 1, 2]);
  expect(String(Buffer.from(WebAssembly.Module.customSections(module, 'é.txt')[0]))).toBe('hello');
});

// Four functions that return a number: `kept` calls 1, which gives 7. 2 is in the table, and gives 8.
// Only the export `gone` leads to 3.
const CALLING = Buffer.from(
  `0061736d01000000 0105016000017f 03050400000000 040401700001
   071303046b657074000004676f6e650003017401 00 0907010041000b0102
   0a1504 040010010b 040041070b 040041080b 040041090b`.replaceAll(/\s/g, ''),
  'hex',
);

test('only the functions that no export and no table leads to are emptied', async () => {
  const inUse = new Map([...exportsOf(CALLING)].filter(([name]) => name !== 'gone'));
  const { instance } = await WebAssembly.instantiate(
    rewrite(CALLING, { code: codeInUse(CALLING, inUse, 0), attached: {} }),
  );
  const { kept, gone, t: table } = instance.exports;
  expect([kept(), table.get(0)()]).toEqual([7, 8]);
  expect(gone).toThrow('unreachable');
});

test("instructions go after a function's variables", () => {
  const variables = [2, 0x81, 1, 0x7f, 3, 0x7e];
  const body = Uint8Array.from([...variables, 0x0b]);
  expect([...startingWith([1, 1], body)]).toEqual([...variables, 1, 1, 0x0b]);
});
