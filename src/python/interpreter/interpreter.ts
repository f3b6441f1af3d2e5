import { modulesOf } from '../program.ts';
import type { Files, Program, RunRequest } from '../protocol.ts';
import { Disk } from './disk.ts';
import { saveMemory, type Emscripten } from './emscripten.ts';
import type { Machine } from './machine.ts';

/**
 * Python watches the depth of its own stack, but the browser's runs out first and kills it.
 * Told that it has only this much, Python raises RecursionError in time.
 */
const STACK_BYTES = 160 * 1024;

/** The steps between two questions. A program with a long word list has more to get through. */
const STEPS = { always: 1_000_000, forEachCharacter: 4 };

const UNTOUCHED = '{"kind":"untouched"}';
/** Asks for a copy within Python's memory. Using `ctypes` for that would spoil the interpreter. */
const COPY = '{"copy":';

/** The program that is in Python's memory. */
interface Loaded {
  readonly entry: string;
  readonly files: Files;
  /** Puts back the memory as it was before the first run. Made only when a run calls for it. */
  restore?: () => void;
}

function isSame(one: Files, other: Files): boolean {
  const names = Object.keys(one);
  return (
    names.length === Object.keys(other).length && names.every((name) => one[name] === other[name])
  );
}

function stepBudgetFor(files: Files): number {
  const characters = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return STEPS.always + STEPS.forEachCharacter * characters;
}

/**
 * Runs requests. Each program starts from a copy of Python's memory made before any had run, and
 * its own runs follow one another for as long as they leave nothing behind.
 */
export class Interpreter {
  readonly #emscripten: Emscripten;
  readonly #machine: Machine;
  readonly #disk: Disk;
  readonly #commands: Record<'load' | 'run', number>;
  readonly #restoreEmpty: () => void;
  #loaded: Loaded | undefined;
  #isUntouched = false;
  /** What the last run found in its folder. */
  #files: Files = {};

  /** `onReply` is given each message that the harness sends. */
  constructor(emscripten: Emscripten, machine: Machine, onReply: (reply: string) => void) {
    machine.line.onMessage = (reply) => {
      if (reply === UNTOUCHED) this.#isUntouched = true;
      else if (!reply.startsWith(COPY)) onReply(reply);
      else {
        const { copy } = JSON.parse(reply) as { copy: [to: number, start: number, end: number] };
        new Uint8Array(emscripten.memory.buffer).copyWithin(...copy);
      }
    };
    this.#emscripten = emscripten;
    this.#machine = machine;
    this.#disk = new Disk(emscripten.FS);
    const main = emscripten._PyImport_ImportModule(emscripten.stringToNewUTF8('_harness.main'));
    const functionNamed = (name: string): number =>
      emscripten._PyObject_GetAttrString(main, emscripten.stringToNewUTF8(name));
    this.#commands = { load: functionNamed('load'), run: functionNamed('run') };
    this.#restoreEmpty = saveMemory(emscripten);
  }

  installRestOfLibrary(zip: Uint8Array): void {
    this.#disk.install('/lib/rest.zip', zip);
    this.#loaded = undefined;
  }

  /** Returns whether the interpreter is still fit for another program. Throws if it dies. */
  run(request: RunRequest, isLive: boolean): boolean {
    const { program, files: courseFiles, ...rest } = request;
    const files = { ...courseFiles, ...program.files };
    const loaded = this.#loaded;
    if (loaded?.entry !== program.entry || !isSame(loaded.files, program.files)) {
      this.#loaded = { ...program };
      this.#load(program, files);
    } else if (!this.#isUntouched && loaded.restore) {
      loaded.restore();
      this.#disk.reset(files);
    } else if (!this.#isUntouched) {
      this.#load(program, files);
      loaded.restore = saveMemory(this.#emscripten);
    } else if (this.#machine.hasTouchedDisk || !isSame(this.#files, files)) {
      this.#disk.reset(files);
    }
    this.#files = files;
    const { hasReachedOut } = this.#machine;
    this.#machine.reset(request.seed);
    this.#isUntouched = false;
    this.#command('run', { ...rest, stepBudget: rest.stepBudget ?? stepBudgetFor(files), isLive });
    this.#isUntouched &&= !this.#disk.hasOpenFiles();
    if (hasReachedOut || this.#machine.hasReachedOut) return false;
    return (
      this.#disk.hasStandardStreams() && (!this.#machine.hasTouchedDisk || this.#disk.isWhole())
    );
  }

  #load(program: Program, files: Files): void {
    this.#restoreEmpty();
    this.#machine.reset(0);
    this.#disk.reset(files);
    const sources = Object.fromEntries(modulesOf(program).map((file) => [file, files[file]]));
    this.#command('load', { entry: program.entry, sources });
    this.#limitStack();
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

  #command(name: 'load' | 'run', message: object): void {
    this.#machine.line.offer(JSON.stringify(message));
    if (this.#emscripten._PyObject_CallNoArgs(this.#commands[name]) === 0) {
      throw new Error('The program broke the part of Python that reports on it.');
    }
  }
}
