import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, vi } from 'vitest';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** Gives each test an empty localStorage, whose `room` in characters the test can cut. */
export function useBrowserStorage() {
  const storage = {
    items: new Map<string, string>(),
    room: Infinity,
    used: () => [...storage.items.values()].join('').length,
    load(name) {
      storage.items = new Map(Object.entries(JSON.parse(fixture(name))));
    },
    getItem: (key) => storage.items.get(key) ?? null,
    setItem(key, text) {
      const growth = text.length - (storage.items.get(key)?.length ?? 0);
      if (storage.used() + growth > storage.room) throw new Error('QuotaExceededError');
      storage.items.set(key, text);
    },
  };

  beforeEach(() => {
    Object.assign(storage, { items: new Map(), room: Infinity });
    const window = new EventTarget();
    vi.stubGlobal('localStorage', storage);
    for (const name of ['addEventListener', 'removeEventListener', 'dispatchEvent']) {
      vi.stubGlobal(name, window[name].bind(window));
    }
  });
  afterEach(() => vi.unstubAllGlobals());
  return storage;
}
