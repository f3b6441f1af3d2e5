import { storageKey } from '../site/links.ts';

/** Null when nothing is stored, or the browser denies storage. */
export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/** False when storage is full or denied. */
export function writeStored(name: string, text: string): boolean {
  try {
    localStorage.setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab changes the value. Returns the function that stops watching. */
export function watchStored(name: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === storageKey(name)) onChange();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
