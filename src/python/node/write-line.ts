import { writeSync } from 'node:fs';

/** Replies have a pipe of their own, since `process.send` may wait for a busy event loop. */
export const REPLY_DESCRIPTOR = 4;

export function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(REPLY_DESCRIPTOR, bytes, sent);
}
