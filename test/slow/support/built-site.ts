import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll } from 'vitest';
import { BASE_PATH, buildSite, serveSite } from '../../e2e/support/site.ts';

/** Builds and serves the site for the tests of one file. Returns a function that gives a page's address. */
export function useBuiltSite(folder: string) {
  let server: Server;
  beforeAll(async () => {
    buildSite(folder, BASE_PATH, 'test/fixtures/course.yaml');
    server = await serveSite(folder, BASE_PATH, 0);
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return (path: string) =>
    `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}${path}`;
}
