import { useEffect, useState } from 'preact/hooks';
import { network } from '../../python/browser/patient-fetch.ts';

/**
 * What `download` gives, or null until then. `retry` is set when it has failed, or has stalled and
 * may yet arrive. A change of `occasion` downloads again.
 */
export function useDownload<Value>(
  download: () => Promise<Value>,
  occasion: unknown,
): [value: Value | null, retry: (() => void) | null] {
  const [value, setValue] = useState<Value | null>(null);
  const [isStuck, setIsStuck] = useState(false);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const waiting = new AbortController();
    function settle(arrived: Value | null): void {
      if (waiting.signal.aborted) return;
      waiting.abort();
      setValue(arrived);
      setIsStuck(arrived === null);
    }
    setIsStuck(false);
    network.addEventListener('stall', () => setIsStuck(true), waiting);
    download().then(settle, () => settle(null));
    return () => waiting.abort();
  }, [occasion, tries]);

  return [value, isStuck ? () => setTries(tries + 1) : null];
}
