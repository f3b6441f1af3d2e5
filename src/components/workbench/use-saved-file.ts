import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { SavedFile } from '../../storage/work/saved-file.ts';
import { useLeaveWarning } from '../common/use-leave-warning.ts';

/** Opens a saved file, and draws the component again whenever it changes. */
export function useSavedFile(name: string, starter?: string): SavedFile {
  const file = useMemo(() => new SavedFile(name, starter), [name, starter]);
  const [, setChanges] = useState(0);

  useLayoutEffect(() => file.watch(() => setChanges((count) => count + 1)), [file]);
  useLeaveWarning(file.hasUnsavedWork);

  return file;
}
