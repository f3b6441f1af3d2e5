import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../src/cli/serve.ts';
import { folderWith } from '../temporary-folder.ts';

function siteAt(basePath) {
  return folderWith({
    'index.html': `<link rel="icon" href="${basePath}favicon.svg">`,
    '404.html': 'Not here',
    'play/index.html': 'Games',
    'python/a.wasm': '',
  });
}

async function serve(folder) {
  const { server, address } = await serveSite(folder, 0);
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, address };
}

test.each(['/', '/some-repo/'])('serves a site built for %s', async (basePath) => {
  const { server, address } = await serve(siteAt(basePath));
  expect(server.address().address).toBe('127.0.0.1');
  expect((await fetch(new URL('/', address))).url).toBe(address);
  expect(new URL(address).pathname).toBe(basePath);
  expect(await (await fetch(`${address}play/?seed=1`)).text()).toBe('Games');

  const wasm = await fetch(`${address}python/a.wasm`);
  expect(wasm.headers.get('content-type')).toBe('application/wasm');
  for (const path of ['gone/', '100%']) {
    const missing = await fetch(address + path);
    expect([missing.status, await missing.text()]).toEqual([404, 'Not here']);
  }
});

test('a port in use is explained', async () => {
  const folder = siteAt('/');
  const { port } = (await serve(folder)).server.address();
  await expect(serveSite(folder, port)).rejects.toThrow(`Port ${port} is in use. Choose another`);
});

test('a site that is not built is explained', async () => {
  await expect(serveSite(folderWith({}), 0)).rejects.toThrow('npm run build');
});
