import type { RunRequest } from '../protocol.ts';
import { Disk } from './disk.ts';
import type { Emscripten } from './emscripten.ts';
import type { Machine } from './machine.ts';
import { saveMemory } from './memory-image.ts';

const REQUEST_FOLDER = '/tmp/harness';

/**
 * Python watches the depth of its own stack, but the browser's runs out first and kills it.
 * Told that it has only this much, Python raises RecursionError in time.
 */
const STACK_BYTES = 160 * 1024;

/** Runs requests, each from a copy of Python's memory made before any program had run. */
export class Interpreter {
  readonly #emscripten: Emscripten;
  readonly #machine: Machine;
  readonly #disk: Disk;
  readonly #commands: Record<'load' | 'run', number>;
  readonly #restoreEmpty: () => void;
  #loaded: { readonly key: string; readonly restore: () => void } | undefined;

  /** `onReply` is given each message that the harness sends. */
  constructor(emscripten: Emscripten, machine: Machine, onReply: (reply: string) => void) {
    const { FS } = emscripten;
    const device = FS.makedev(80, 0);
    const decoder = new TextDecoder();
    FS.registerDevice(device, {
      write(_stream, heap, start, length) {
        onReply(decoder.decode(heap.subarray(start, start + length)));
        return length;
      },
    });
    FS.mkdev('/dev/host', device);

    this.#emscripten = emscripten;
    this.#machine = machine;
    this.#disk = new Disk(FS);
    this.#commands = {
      load: emscripten.stringToNewUTF8('_harness.main.load()'),
      run: emscripten.stringToNewUTF8('_harness.main.run()'),
    };
    this.#restoreEmpty = saveMemory(emscripten);
  }

  installRestOfLibrary(zip: Uint8Array): void {
    this.#disk.install('/lib/rest.zip', zip);
    this.#loaded = undefined;
  }

  /** Returns whether the interpreter is still fit for another program. Throws if it dies. */
  run(request: RunRequest, isLive: boolean): boolean {
    const { source, fileName = 'hangman.py', files = {}, ...rest } = request;
    const key = JSON.stringify([source, fileName, Object.keys(files)]);
    let hasReachedOut = false;
    if (this.#loaded?.key === key) {
      this.#loaded.restore();
    } else {
      this.#restoreEmpty();
      this.#machine.reset(0);
      this.#command('load', { source, fileName }, files);
      hasReachedOut = this.#machine.hasReachedOut;
      this.#loaded = { key, restore: saveMemory(this.#emscripten) };
    }
    this.#machine.reset(request.seed);
    this.#limitStack();
    this.#command('run', { ...rest, isLive }, files);
    return !hasReachedOut && !this.#machine.hasReachedOut && this.#disk.isRestorable();
  }

  /** Not while loading: a long chain of `elif` needs more than this to compile. */
  #limitStack(): void {
    const emscripten = this.#emscripten;
    emscripten._PyUnstable_ThreadState_SetStackProtection(
      emscripten._PyThreadState_Get(),
      emscripten._emscripten_stack_get_base() - STACK_BYTES,
      STACK_BYTES,
    );
  }

  /** Goes below `runPython`, which keeps state in JavaScript that restoring would leave stale. */
  #command(name: 'load' | 'run', message: object, files: Readonly<Record<string, string>>): void {
    this.#disk.reset(files);
    this.#emscripten.FS.mkdirTree(REQUEST_FOLDER);
    this.#emscripten.FS.writeFile(`${REQUEST_FOLDER}/request.json`, JSON.stringify(message));
    if (this.#emscripten._PyRun_SimpleString(this.#commands[name]) !== 0) {
      throw new Error('The program broke the part of Python that reports on it.');
    }
  }
}
