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
const SILENT_TICKS_ALLOWED = 40;

/** A sandbox's replies, one at a time, with a watchdog for when it goes quiet. */
export class Connection {
  readonly sandbox: Sandbox;
  readonly ready: Promise<void>;
  isClosed = false;
  readonly #replies: Reply[] = [];
  #wake = (): void => {};
  #silentTicks = 0;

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

  /**
   * Counts ticks, not time: on a sleeping laptop or a starved machine the ticks slow down too.
   * Returns the function that calls the watchdog off.
   */
  watch(): () => void {
    this.#silentTicks = 0;
    const timer = setInterval(() => {
      if (++this.#silentTicks < SILENT_TICKS_ALLOWED) return;
      this.#push({ kind: 'died', ending: { kind: 'runaway', limit: 'time', line: null } });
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
    if (reply.kind !== 'event') this.#silentTicks = 0;
    this.#replies.push(reply);
    this.#wake();
  }
}
