import { useEffect, useState } from 'preact/hooks';

interface OpenRow {
  readonly index: number | null;
  readonly open: (index: number) => void;
  readonly close: () => void;
}

function rowInHistory(): number | null {
  return (history.state as { openRow?: number } | null)?.openRow ?? null;
}

/** The open student is one step in the browser's history, so Back closes them and a reload does not. */
export function useOpenRow(): OpenRow {
  const [index, setIndex] = useState<number | null>(null);
  useEffect(() => {
    const follow = (): void => setIndex(rowInHistory());
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function open(openRow: number): void {
    history[rowInHistory() === null ? 'pushState' : 'replaceState']({ openRow }, '');
    setIndex(openRow);
  }

  function close(): void {
    setIndex(null);
    if (rowInHistory() === null) return;
    // Emptied first, so that a double click cannot go back twice and leave the page.
    history.replaceState(null, '');
    history.back();
  }

  return { index, open, close };
}
