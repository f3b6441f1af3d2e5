import { useEffect, useRef, useState } from 'preact/hooks';
import type { Sheet } from '../../../marking/sheet.ts';
import { claimSheet, loadSheet, saveSheet } from '../../../storage/mark-sheet.ts';
import { useLeaveWarning } from '../../common/use-leave-warning.ts';

/** `elsewhere` when another tab has taken the sheet. */
export type Keeping = 'loading' | 'kept' | 'not kept' | 'unreadable' | 'elsewhere';

export interface KeptSheet {
  readonly sheet: Sheet;
  readonly keeping: Keeping;
  /** The sheet as it is this instant, which may be ahead of the last render. */
  readonly current: () => Sheet;
  readonly update: (change: (sheet: Sheet) => Sheet) => void;
  /** Resolves once any stored sheet has been opened. */
  readonly loaded: () => Promise<void>;
}

/** The mark sheet, saved in this browser after every change. */
export function useSheet(empty: Sheet): KeptSheet {
  const [sheet, setSheet] = useState(empty);
  const [keeping, setKeeping] = useState<Keeping>('loading');
  const [isWriting, setIsWriting] = useState(false);
  const state = useRef({
    sheet,
    saved: null as Sheet | null,
    isSaving: false,
    isBarred: false,
  }).current;
  const loading = useRef(Promise.resolve());

  function bar(reason: Keeping): void {
    state.isBarred = true;
    setKeeping(reason);
  }

  useEffect(() => {
    loading.current = loadSheet().then((stored) => {
      if (typeof stored === 'object') setSheet((state.sheet = state.saved = stored));
      if (stored === 'unreadable') bar(stored);
      else if (!state.isBarred) setKeeping(stored === 'denied' ? 'not kept' : 'kept');
    });
    return claimSheet(() => bar('elsewhere'));
  }, []);

  async function save(): Promise<void> {
    setIsWriting((state.isSaving = true));
    try {
      while (state.saved !== state.sheet && !state.isBarred) {
        const saving = state.sheet;
        await saveSheet(saving, state.saved);
        state.saved = saving;
      }
      if (!state.isBarred) setKeeping('kept');
    } catch {
      setKeeping('not kept');
    }
    setIsWriting((state.isSaving = false));
  }

  function update(change: (sheet: Sheet) => Sheet): void {
    const before = state.sheet;
    setSheet((state.sheet = change(before)));
    if (!state.isSaving && (before.marks.length > 0 || state.sheet.marks.length > 0)) void save();
  }

  const isUnkept = keeping !== 'kept' && keeping !== 'elsewhere' && sheet.marks.length > 0;
  useLeaveWarning(isWriting || isUnkept);

  return { sheet, keeping, current: () => state.sheet, update, loaded: () => loading.current };
}
