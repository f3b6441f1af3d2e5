import { seededRandom, type Random } from '../../engine/random.ts';
import type { Imports } from './emscripten.ts';

const MAX_MEMORY = 256 * 2 ** 20;
const EPOCH_MS = Date.UTC(2026, 0, 1);
const YEAR_MS = 365 * 24 * 3600 * 1000;
const EACCES = 2;

/** Calls out of WebAssembly that change nothing, or only files, which the disk checks for itself. */
const HARMLESS =
  /^(fd_|environ_|can_run_sync_js$|emscripten_get_(now|heap_max)|_(gmtime|localtime|mktime|timegm|tzset)_js$|__syscall_(?!umask|pipe))/;

type SystemCall = (...values: number[]) => unknown;

/** The computer as Python sees it: a clock and randomness that replay, and bounded room. */
export class Machine {
  /** Set when a program reaches JavaScript, where its changes cannot be taken back. */
  hasReachedOut = false;
  isOutOfMemory = false;
  #now = EPOCH_MS;
  #random: Random = seededRandom(0);

  reset(seed: number): void {
    this.#random = seededRandom(seed);
    // The time varies with the seed, since some programs seed `random` from it.
    this.#now = EPOCH_MS + Math.floor(this.#random() * YEAR_MS);
    this.hasReachedOut = false;
    this.isOutOfMemory = false;
  }

  /** Stands between Python and the functions that its WebAssembly imports. */
  intercept(imports: Imports, memory: () => ArrayBuffer): void {
    const replacements = this.#replacements({ ...imports } as Record<string, SystemCall>, memory);
    for (const [name, original] of Object.entries(imports)) {
      const isWatched = typeof original === 'function' && !HARMLESS.test(name);
      const replacement = replacements[name] ?? (isWatched && this.#watch(original as SystemCall));
      // Emscripten keeps each function's signature in a property.
      if (replacement) imports[name] = Object.assign(replacement, original);
    }
  }

  #watch(original: SystemCall): SystemCall {
    return (...values) => {
      this.hasReachedOut = true;
      return original(...values);
    };
  }

  #replacements(
    originals: Record<string, SystemCall>,
    memory: () => ArrayBuffer,
  ): Record<string, SystemCall> {
    return {
      clock_time_get: (_clock, _precision, address = 0) => {
        new DataView(memory()).setBigInt64(address, BigInt(++this.#now) * 1_000_000n, true);
        return 0;
      },
      emscripten_date_now: () => ++this.#now,
      // sleep() polls this until enough time has passed, so sleeping takes almost none.
      emscripten_get_now: () => (this.#now += 10),
      random_get: (address = 0, length = 0) => {
        const bytes = new Uint8Array(memory(), address, length);
        for (let index = 0; index < length; index++) bytes[index] = this.#random() * 256;
        return 0;
      },
      emscripten_resize_heap: (size = 0) => {
        if (size >>> 0 <= MAX_MEMORY) return originals.emscripten_resize_heap?.(size);
        this.isOutOfMemory = true;
        return false;
      },
      // Makes os.system('cls') succeed and do nothing.
      _emscripten_system: () => 0,
      __syscall_socket: () => -EACCES,
    };
  }
}
