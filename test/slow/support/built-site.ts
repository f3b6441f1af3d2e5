import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll } from 'vitest';
import { BASE_PATH, buildSite, serveSite } from '../../e2e/support/site.ts';

/** Builds and serves the site for the tests of one file. Returns a function that gives a page's address. */
export function useBuiltSite(folder: string, network = (serve: RequestListener) => serve) {
  let server: Server;
  beforeAll(async () => {
    if (!process.env.TEST_REUSE_BUILD) buildSite(folder, BASE_PATH, 'test/fixtures/course.yaml');
    server = await serveSite(folder, BASE_PATH, 0);
    const [serve] = server.listeners('request') as RequestListener[];
    server.removeAllListeners('request').on('request', network(serve!));
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return (path: string) =>
    `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}${path}`;
}
