import { useEffect, useState } from 'preact/hooks';
import { linkInUse, loadGameSource, type GameSource } from '../../site/game-source.ts';
import { useDownload } from '../common/use-download.ts';

export interface SourceState {
  /** Null while it loads. */
  readonly source: GameSource | null;
  /** Set when the words could not be downloaded. */
  readonly retry: (() => void) | null;
}

export function useGameSource(courseWords: () => Promise<readonly string[]>): SourceState {
  const [visit, setVisit] = useState(0);
  const [source, retry] = useDownload(() => loadGameSource(courseWords), visit);

  useEffect(() => {
    const load = (): void => setVisit((last) => last + 1);
    function onHashChange({ oldURL }: HashChangeEvent): void {
      const isJumpInPage = document.getElementById(location.hash.slice(1)) !== null;
      if (!isJumpInPage) load();
      // The skip link would otherwise push a shared list out of the address.
      else if (oldURL.includes('#words=')) history.replaceState(null, '', oldURL);
    }
    // Back can restore this page whole, after a link's words were taken up or left on another.
    let shownLink = '';
    const onLeave = (): unknown => (shownLink = linkInUse());
    function onReturn({ persisted }: PageTransitionEvent): void {
      if (persisted && (shownLink || linkInUse())) load();
    }
    const mounted = new AbortController();
    addEventListener('hashchange', onHashChange, mounted);
    addEventListener('pagehide', onLeave, mounted);
    addEventListener('pageshow', onReturn, mounted);
    return () => mounted.abort();
  }, []);

  return { source, retry };
}
