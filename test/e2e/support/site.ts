import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

export const BASE_PATH = '/some-repo/';
export const PORT = Number(process.env.TEST_PORT ?? 4610);
export const SITE_FOLDER = '.cache/test-site';

/** Vitest sets these, and Astro would take them for its own. */
const WITHOUT_VITEST = { DEV: undefined, PROD: undefined, MODE: undefined, SSR: undefined };

export function buildSite(folder: string, basePath: string, courseFile: string) {
  const { bin } = JSON.parse(readFileSync('node_modules/astro/package.json', 'utf8'));
  execFileSync(
    process.execPath,
    [join('node_modules/astro', bin.astro), 'build', '--outDir', folder],
    {
      env: {
        ...process.env,
        ...WITHOUT_VITEST,
        BASE_PATH: basePath,
        COURSE_FILE: courseFile,
        NODE_ENV: 'production',
      },
      encoding: 'utf8',
    },
  );
}

/** Serves files and nothing more, as GitHub Pages does: no special headers, nothing outside the base. */
export function serveSite(folder: string, basePath: string, port: number): Promise<Server> {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const notFound = () => {
      response.writeHead(404, { 'content-type': 'text/html' });
      response.end(readFileSync(join(folder, '404.html')));
    };
    if (!request.url?.startsWith(basePath)) return notFound();
    request.url = request.url.slice(basePath.length - 1);
    serveFile(request, response, notFound);
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}
