import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { vi } from 'vitest';
import { findOnPath } from '../../../scripts/find-chromium.ts';
import { PATIENCE_MS, type Driver } from './driver.ts';

const ENTER = '\uE007';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, through its WebDriver server on a virtual screen. */
export async function openWebKit(): Promise<Driver> {
  if (!findOnPath(['WebKitWebDriver']) || !findOnPath(['xvfb-run'])) {
    throw new Error("This test needs Debian's webkit2gtk-driver and xvfb.");
  }
  const port = await freePort();
  // Detached, so that the screen, the server and the browser can be ended as one group.
  const server = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const endServer = () => void process.kill(-server.pid!);

  async function send(method: string, path: string, body?: object) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: PATIENCE_MS, interval: 250 });
    const alwaysMatch = { timeouts: { script: PATIENCE_MS, implicit: PATIENCE_MS } };
    const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
    session = `/session/${sessionId}`;
  } catch (error) {
    endServer();
    throw error;
  }

  async function element(value: string) {
    const found = await send('POST', `${session}/element`, { using: 'css selector', value });
    return `${session}/element/${Object.values(found)[0]}`;
  }

  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    click: async (selector) => send('POST', `${await element(selector)}/click`, {}),
    type: async (selector, text) =>
      send('POST', `${await element(selector)}/value`, { text: text.replaceAll('\n', ENTER) }),
    close: () => send('DELETE', session).finally(endServer),
  };
}
