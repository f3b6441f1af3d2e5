import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../words/input-error.ts';
import { EXIT, numberOption, readArguments, refuseExtra, type ExitStatus } from './arguments.ts';
import { SITE_FOLDER } from './built-files.ts';
import { print } from './terminal.ts';

// The same port each time, because a browser keeps saved work by address.
const USUAL_PORT = '4321';
const PORTS = { min: 0, max: 65535 };

/** The BASE_PATH that the site was built with, which shows in the address of its icon. */
function basePathOf(folder: string): string {
  const home = join(folder, 'index.html');
  if (!existsSync(home)) throw new InputError('The site is not built yet. Run: npm run build');
  return /href="(\/[^"]*)favicon\.svg"/.exec(readFileSync(home, 'utf8'))?.[1] ?? '/';
}

function siteListener(folder: string, basePath: string): RequestListener {
  const serveFile = sirv(folder, { dev: true, etag: true });
  const notFoundPage = readFileSync(join(folder, '404.html'));
  return (request, response) => {
    if (!request.url?.startsWith(basePath)) {
      response.writeHead(302, { location: basePath }).end();
      return;
    }
    request.url = request.url.slice(basePath.length - 1);
    serveFile(request, response, () => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFoundPage);
    });
  };
}

/** Listens on this computer only. Port 0 takes any free port. */
export async function serveSite(
  folder: string,
  port: number,
): Promise<{ server: Server; address: string }> {
  const basePath = basePathOf(folder);
  const server = createServer(siteListener(folder, basePath)).listen(port, '127.0.0.1');
  await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const reason = code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`;
    throw new InputError(`Port ${port} ${reason}. Choose another with --port.`);
  });
  return {
    server,
    address: `http://localhost:${(server.address() as AddressInfo).port}${basePath}`,
  };
}

export async function serve(args: string[]): Promise<ExitStatus> {
  const { values, positionals } = readArguments(args, { port: { type: 'string' } });
  refuseExtra(positionals);
  const port = numberOption('--port', values.port ?? USUAL_PORT, PORTS);
  const { address } = await serveSite(SITE_FOLDER, port);
  print([`The course is at ${address}`, 'Press Ctrl-C to stop.']);
  return EXIT.done;
}
