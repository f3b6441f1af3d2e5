import type { Batch } from './messages.ts';
import { readReply, type Reply } from './replies.ts';

/** One interpreter, in a worker or a process of its own. */
export interface Sandbox {
  readonly send: (batch: Batch) => void;
  /** Told whether anyone is waiting for it. */
  readonly setBusy?: (isBusy: boolean) => void;
  readonly destroy: () => void;
}

/** What differs between the browser and Node. */
export interface Platform {
  /** The sandbox's first message says that it is ready, or why it is not. */
  readonly launch: (onMessage: (message: unknown) => void) => Sandbox;
  readonly loadRestOfLibrary: () => Promise<Uint8Array>;
}

const TICK_MS = 250;
/** A working program is heard from every tenth of a second or so, which leaves a wide margin. */
const SILENCE_ALLOWED_MS = 10_000;
/** For a top level or one call, however steadily it works. */
const LONGEST_PART_MS = 120_000;
/** A longer gap between ticks means that the computer slept, and Python with it. */
const LONGEST_TICK_MS = 2_000;
/** A batch that is no longer wanted may take this long to end, which is what a new sandbox costs. */
const GRACE_MS = 1_000;

/** A sandbox's replies, one at a time, with a watchdog for when it goes quiet. */
export class Connection {
  readonly sandbox: Sandbox;
  readonly ready: Promise<void>;
  isClosed = false;
  readonly #replies: Reply[] = [];
  #wake = (): void => {};
  #silentMs = 0;
  #partMs = 0;

  constructor(platform: Platform) {
    this.sandbox = platform.launch((message) => {
      if (!this.isClosed) this.#push(readReply(message));
    });
    this.ready = this.next().then((reply) => {
      if (reply.kind === 'ready') return;
      this.close();
      if (reply.kind === 'died' && reply.ending.kind === 'crashed') {
        throw new Error(reply.ending.reason);
      }
    });
  }

  /** False once the sandbox has said anything unasked, which it does only when it dies. */
  get isUsable(): boolean {
    return !this.isClosed && !this.#replies.some(({ kind }) => kind === 'died');
  }

  async next(): Promise<Reply> {
    for (;;) {
      const reply = this.#replies.shift();
      if (reply) return reply;
      if (this.isClosed) return { kind: 'died', ending: { kind: 'stopped' } };
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  /** Starts the watchdog, and returns the function that calls it off. */
  watch(signal: AbortSignal): () => void {
    this.#silentMs = this.#partMs = 0;
    let unwantedMs = 0;
    let lastTick = performance.now();
    const timer = setInterval(() => {
      const elapsed = Math.min(performance.now() - lastTick, LONGEST_TICK_MS);
      this.#silentMs += elapsed;
      this.#partMs += elapsed;
      lastTick = performance.now();
      if (signal.aborted) unwantedMs += elapsed;
      if (unwantedMs >= GRACE_MS) this.close();
      if (this.#silentMs < SILENCE_ALLOWED_MS && this.#partMs < LONGEST_PART_MS) return;
      this.#push({ kind: 'died', ending: { kind: 'runaway', limit: 'time', place: null } });
    }, TICK_MS);
    return () => clearInterval(timer);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.sandbox.destroy();
    this.#wake();
  }

  #push(reply: Reply): void {
    // Printing is not progress: a slow endless loop prints too.
    if (reply.kind !== 'event') this.#silentMs = 0;
    if (reply.kind === 'part') this.#partMs = 0;
    this.#replies.push(reply);
    this.#wake();
  }
}
