// Rewrites whole sections of a WebAssembly file: https://webassembly.github.io/spec/core/binary/

const HEADER_BYTES = 8;
const ID = { custom: 0, exports: 7, table: 9, code: 10, data: 11, dataCount: 12 };
const END = 0x0b;
const FUNCTION_KIND = 0;
/** `call`, `return_call` and `ref.func`, which a function's number follows. */
const NAMING_A_FUNCTION = new Set([0x10, 0x12, 0xd2]);
/** No variables, and `unreachable`. */
const EMPTY_FUNCTION = Uint8Array.of(0, 0, END);

/** Each export's kind and index, as they are written, by name. */
export type Exports = ReadonlyMap<string, Uint8Array>;

export interface Changes {
  readonly exports?: Exports;
  /** Leaves out what the file's memory starts with. */
  readonly isWithoutData?: boolean;
  /** Each function's body, in place of the file's own. */
  readonly code?: readonly Uint8Array[];
  /** Custom sections, by name. */
  readonly attached: Readonly<Record<string, Uint8Array>>;
}

/** Always five bytes, which is enough for any number here. */
function number(value: number): Uint8Array {
  return Uint8Array.from(
    [0, 7, 14, 21, 28],
    (bit) => ((value >>> bit) & 127) | (bit < 28 ? 128 : 0),
  );
}

const join = (...parts: readonly Uint8Array[]): Uint8Array => Buffer.concat(parts);
const sized = (bytes: Uint8Array): Uint8Array => join(number(bytes.length), bytes);
const named = (name: string, rest: Uint8Array): Uint8Array => join(sized(Buffer.from(name)), rest);
const list = (items: readonly Uint8Array[]): Uint8Array => join(number(items.length), ...items);

const section = (id: number, body: Uint8Array): Uint8Array => join(Uint8Array.of(id), sized(body));

class Reader {
  rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.rest = bytes;
  }

  take(count: number): Uint8Array {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  number(): number {
    const digits = this.take(this.rest.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((value, byte) => value * 128 + (byte & 127), 0);
  }
}

function sectionsOf(wasm: Uint8Array): [id: number, body: Uint8Array][] {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const sections: [number, Uint8Array][] = [];
  while (reader.rest.length > 0) sections.push([reader.number(), reader.take(reader.number())]);
  return sections;
}

export function exportsOf(wasm: Uint8Array): Exports {
  const reader = new Reader(new Map(sectionsOf(wasm)).get(ID.exports) ?? number(0));
  return new Map(
    Array.from({ length: reader.number() }, () => [
      new TextDecoder().decode(reader.take(reader.number())),
      join(reader.take(1), number(reader.number())),
    ]),
  );
}

export const indexOf = (exported: Uint8Array): number => new Reader(exported.subarray(1)).number();

/**
 * The functions' bodies, with those emptied that neither these exports nor the table can lead to.
 * A byte that only looks like a call keeps a function too many, so instructions need no decoding.
 */
export function codeInUse(wasm: Uint8Array, exports: Exports, imported: number): Uint8Array[] {
  const sections = new Map(sectionsOf(wasm));
  const code = new Reader(sections.get(ID.code) ?? number(0));
  const bodies = Array.from({ length: code.number() }, () => code.take(code.number()));
  const inUse = new Set<number>();
  for (const target of exports.values()) {
    if (target[0] === FUNCTION_KIND) inUse.add(indexOf(target));
  }
  const table = new Reader(sections.get(ID.table) ?? number(0));
  while (table.rest.length > 0) inUse.add(table.number());
  for (const caller of inUse) {
    bodies[caller - imported]?.forEach((byte, at, body) => {
      if (NAMING_A_FUNCTION.has(byte)) inUse.add(new Reader(body.subarray(at + 1)).number());
    });
  }
  return bodies.map((body, index) => (inUse.has(imported + index) ? body : EMPTY_FUNCTION));
}

/** A function's body, with these instructions ahead of its own. */
export function startingWith(instructions: readonly number[], body: Uint8Array): Uint8Array {
  const reader = new Reader(body);
  // First come its variables, each kind as a count and a type.
  for (let numbers = 2 * reader.number(); numbers > 0; numbers--) reader.number();
  return join(body.subarray(0, -reader.rest.length), Uint8Array.from(instructions), reader.rest);
}

export function rewrite(wasm: Uint8Array, changes: Changes): Uint8Array {
  const { exports, code, isWithoutData, attached } = changes;
  const replacements = new Map([
    [ID.exports, exports && list([...exports].map(([name, target]) => named(name, target)))],
    [ID.code, code && list(code.map(sized))],
    ...(isWithoutData ? [ID.data, ID.dataCount] : []).map((id) => [id, number(0)] as const),
  ]);
  return join(
    wasm.subarray(0, HEADER_BYTES),
    ...sectionsOf(wasm).map(([id, body]) => section(id, replacements.get(id) ?? body)),
    ...Object.entries(attached).map(([name, bytes]) => section(ID.custom, named(name, bytes))),
  );
}
