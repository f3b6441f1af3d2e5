import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { SavedFile } from '../../storage/work/saved-file.ts';

/** Opens a saved file, and draws the component again whenever it changes. */
export function useSavedFile(name: string, starter?: string): SavedFile {
  const file = useMemo(() => new SavedFile(name, starter), [name, starter]);
  const [, setChanges] = useState(0);

  useLayoutEffect(() => file.watch(() => setChanges((count) => count + 1)), [file]);

  useLayoutEffect(() => {
    if (!file.hasUnsavedWork) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [file.hasUnsavedWork]);

  return file;
}
