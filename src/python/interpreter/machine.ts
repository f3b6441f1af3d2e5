import { seededRandom, type Random } from '../../engine/random.ts';
import type { Imports } from './emscripten.ts';

const MAX_MEMORY = 256 * 2 ** 20;
const MAX_WRITTEN = 64 * 2 ** 20;
const EPOCH_MS = Date.UTC(2026, 0, 1);
const YEAR_MS = 365 * 24 * 3600 * 1000;
const ERRNO = { access: 2, noSpace: 51 };

const ON_FILES = /^(fd_|environ_|_try_fcntl|__syscall_(?!umask|pipe))/;
/** The calls on files that change none. Writing is noticed when the file is opened. */
const READING =
  /^(fd_(p?read|write|seek|close|fdstat_get)|environ_|_try_fcntl|__syscall_(\w*stat|getcwd|getdents|faccess|readlink|ioctl|fcntl))/;
const WRITING_FLAGS = 0o3103;

/** Other calls out of WebAssembly that change nothing. */
const HARMLESS = [
  /^_(gmtime|localtime|mktime|timegm|tzset)_js$/,
  /^(can_run_sync_js|emscripten_get_heap_max|emscripten_get_now_res)$/,
  // Importing ctypes takes one of these and gives it back.
  /^ffi_closure_(alloc|free)_js$/,
  // Older engines, such as Node 20's, call every function written in C through this.
  /^_PyEM_TrampolineCall_JS$/,
];

type SystemCall = (...values: number[]) => unknown;

/** No file has this number, so a program that closes its files cannot cut the line. As in host.py. */
const LINE_DESCRIPTOR = 1_000_000;

/** Carries messages to and from the harness, past the file system, which is slow. */
class Line {
  onMessage: (message: string) => void = () => undefined;
  readonly #decoder = new TextDecoder();
  readonly #encoder = new TextEncoder();
  #unread = new Uint8Array();

  offer(message: string): void {
    this.#unread = this.#encoder.encode(message);
  }

  /** Python reads into this part of its memory. Returns how many bytes it got. */
  read(into: Uint8Array): number {
    const piece = this.#unread.subarray(0, into.length);
    into.set(piece);
    this.#unread = this.#unread.subarray(piece.length);
    return piece.length;
  }

  write(bytes: Uint8Array): number {
    this.onMessage(this.#decoder.decode(bytes));
    return bytes.length;
  }
}

/** The computer as Python sees it: a clock and randomness that replay, and bounded room. */
export class Machine {
  readonly line = new Line();
  /** Set when a program reaches JavaScript, where its changes cannot be taken back. */
  hasReachedOut = false;
  /** Set when a program may have changed a file or its working folder. */
  hasTouchedDisk = false;
  isOutOfMemory = false;
  #now = EPOCH_MS;
  #random: Random = seededRandom(0);
  #written = 0;

  reset(seed: number): void {
    this.#random = seededRandom(seed);
    // The time varies with the seed, since some programs seed `random` from it.
    this.#now = EPOCH_MS + Math.floor(this.#random() * YEAR_MS);
    this.#written = 0;
    this.hasReachedOut = false;
    this.hasTouchedDisk = false;
    this.isOutOfMemory = false;
  }

  /** Stands between Python and the functions that its WebAssembly imports. */
  intercept(imports: Imports, memory: () => ArrayBuffer): void {
    const replacements = this.#replacements({ ...imports } as Record<string, SystemCall>, memory);
    for (const [name, original] of Object.entries(imports)) {
      if (typeof original !== 'function') continue;
      const replacement = replacements[name] ?? this.#watch(name, original as SystemCall);
      if (replacement) imports[name] = replacement;
    }
  }

  #watch(name: string, original: SystemCall): SystemCall | undefined {
    const isOnFiles = ON_FILES.test(name);
    if (isOnFiles ? READING.test(name) : HARMLESS.some((kind) => kind.test(name))) return undefined;
    return (...values) => {
      this[isOnFiles ? 'hasTouchedDisk' : 'hasReachedOut'] = true;
      return original(...values);
    };
  }

  #replacements(
    originals: Record<string, SystemCall>,
    memory: () => ArrayBuffer,
  ): Record<string, SystemCall> {
    // The C library gives a list of pieces of memory, and the harness uses only the first.
    const onLine = (way: 'read' | 'write', pieces: number, lengthAddress: number): number => {
      const view = new DataView(memory());
      const [start, length] = [view.getUint32(pieces, true), view.getUint32(pieces + 4, true)];
      view.setUint32(lengthAddress, this.line[way](new Uint8Array(memory(), start, length)), true);
      return 0;
    };
    return {
      fd_read: (descriptor = 0, pieces = 0, count = 0, lengthAddress = 0) =>
        descriptor === LINE_DESCRIPTOR
          ? onLine('read', pieces, lengthAddress)
          : originals.fd_read?.(descriptor, pieces, count, lengthAddress),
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
      // Files are kept outside Python's memory, so they need a limit of their own.
      fd_write: (descriptor = 0, pieces = 0, count = 0, lengthAddress = 0) => {
        if (descriptor === LINE_DESCRIPTOR) return onLine('write', pieces, lengthAddress);
        if (this.#written > MAX_WRITTEN) {
          this.isOutOfMemory = true;
          return ERRNO.noSpace;
        }
        const errno = originals.fd_write?.(descriptor, pieces, count, lengthAddress);
        if (errno === 0) this.#written += new DataView(memory()).getUint32(lengthAddress, true);
        return errno;
      },
      __syscall_openat: (folder = 0, path = 0, flags = 0, mode = 0) => {
        this.hasTouchedDisk ||= (flags & WRITING_FLAGS) !== 0;
        return originals.__syscall_openat?.(folder, path, flags, mode);
      },
      // In Node this would start a shell.
      _emscripten_system: () => 0,
      __syscall_socket: () => -ERRNO.access,
    };
  }
}
