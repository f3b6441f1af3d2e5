import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SavedFile } from '../../../storage/work/saved-file.ts';

interface Props {
  file: SavedFile;
  onTrouble: (message: string) => void;
}

/** The button alone. Compression and QR codes load when it is pressed. */
export function AnotherDevice({ file, onTrouble }: Props): JSX.Element {
  const [loaded, setLoaded] = useState<typeof import('./SendDialog.tsx')>();

  function open(): void {
    import('./SendDialog.tsx').then(setLoaded, () =>
      onTrouble('That could not be downloaded. Check your connection, and reload the page.'),
    );
  }

  return (
    <>
      <button class="button small" aria-haspopup="dialog" onClick={open}>
        Continue on another device
      </button>
      {loaded && <loaded.SendDialog file={file} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
