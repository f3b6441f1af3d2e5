/** No file has this number, so a program that closes its files cannot cut the line. As in host.py. */
export const LINE_DESCRIPTOR = 1_000_000;

/** Carries messages to and from the harness, past the file system, which is slow. */
export class Line {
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
