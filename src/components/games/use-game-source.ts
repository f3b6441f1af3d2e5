import { useEffect, useState } from 'preact/hooks';
import { loadGameSource, type GameSource } from '../../site/game-source.ts';

export interface SourceState {
  /** Null while it loads. */
  readonly source: GameSource | null;
  /** Set when the words could not be downloaded. */
  readonly retry: (() => void) | null;
}

export function useGameSource(courseWords: () => Promise<readonly string[]>): SourceState {
  const [state, setState] = useState<SourceState>({ source: null, retry: null });

  useEffect(() => {
    function load(): void {
      loadGameSource(courseWords).then(
        (source) => setState({ source, retry: null }),
        () => setState({ source: null, retry: load }),
      );
    }
    function onHashChange({ oldURL }: HashChangeEvent): void {
      const isJumpInPage = document.getElementById(location.hash.slice(1)) !== null;
      if (!isJumpInPage) load();
      // The skip link would otherwise push a shared list out of the address.
      else if (oldURL.includes('#words=')) history.replaceState(null, '', oldURL);
    }
    load();
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);

  return state;
}
