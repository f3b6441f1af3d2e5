import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

interface Props {
  news: string;
  /** A new value has the news read again, even when its words are the same. */
  occasion: unknown;
  doing: string | null;
  /** Follows the news when it comes, without the news being read again. */
  postscript?: string | null;
}

/** Quicker work, such as the replay after each typed line, goes unannounced. */
const SLOW_MS = 1500;

/** The workbench's only live region, so that nothing is read twice. */
export function Announcer({ news, occasion, doing, postscript }: Props): JSX.Element {
  const [slowWork, setSlowWork] = useState<string | null>(null);
  const key = useMemo(() => ({}), [occasion]);

  useEffect(() => {
    const timer = setTimeout(() => setSlowWork(doing), doing === null ? 0 : SLOW_MS);
    return () => clearTimeout(timer);
  }, [doing]);

  return (
    <div class="visually-hidden" role="status" aria-atomic="false">
      <p key={key}>{news.replaceAll('`', '').trim() || null}</p>
      {postscript && <p>{postscript}</p>}
      {doing !== null && doing === slowWork && <p>{doing}</p>}
    </div>
  );
}
