import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Files } from '../scripts/python-assets.ts';

const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const LATENCY_MS = 40;
const PACKET_BYTES = 16_384;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
};

export type Link = 'slow' | 'fast';

export interface BenchServer {
  /** The address of the files, over a 10 Mbit/s link or at full speed. */
  readonly address: (link: Link) => string;
  readonly close: () => void;
}

/** Shapes the link here, because the browser's own throttling does not reach workers. */
export async function serveGzipped(files: Files): Promise<BenchServer> {
  const gzipped = new Map([...files].map(([name, contents]) => [name, gzipSync(contents)]));
  let linkFreeAt = 0;

  async function trickle(body: Buffer, response: ServerResponse): Promise<void> {
    await wait(LATENCY_MS);
    let sendAt = performance.now();
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      // Every download queues for the one link. A late timer does not slow it.
      sendAt = linkFreeAt = Math.max(linkFreeAt, sendAt) + packet.length / BYTES_PER_MS;
      if (sendAt > performance.now()) await wait(sendAt - performance.now());
      response.write(packet);
    }
    response.end();
  }

  async function listen(link: Link): Promise<Server> {
    const server = createServer((request, response) => {
      const name = (request.url ?? '').replace(/\/$/, '/index.html').slice(1);
      const body = gzipped.get(name);
      if (!body) return void response.writeHead(404).end();
      response.writeHead(200, {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        'content-encoding': 'gzip',
        // As GitHub Pages does.
        'cache-control': 'max-age=600',
      });
      if (link === 'slow') void trickle(body, response);
      else response.end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  const servers = { slow: await listen('slow'), fast: await listen('fast') };
  return {
    address: (link) => `http://127.0.0.1:${(servers[link].address() as AddressInfo).port}/`,
    close: () => Object.values(servers).forEach((server) => server.close().closeAllConnections()),
  };
}
