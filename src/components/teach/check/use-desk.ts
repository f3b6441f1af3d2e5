import { useEffect, useRef, useState } from 'preact/hooks';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import { blankSheet, withSheet, type Desk, type Sheet } from '../../../marking/sheet.ts';
import type { Settings } from '../../../settings/settings.ts';
import {
  claimSheets,
  loadSheets,
  saveSheets,
  type StoredSheets,
} from '../../../storage/mark-sheet.ts';
import { useLeaveWarning } from '../../common/use-leave-warning.ts';

/** `elsewhere` when another tab has taken the sheets. */
type Keeping = 'loading' | 'kept' | 'not kept' | 'elsewhere';

export interface KeptDesk {
  readonly desk: Desk;
  readonly keeping: Keeping;
  /** What was found on arrival. */
  readonly stored?: StoredSheets;
  /** The desk as it is this instant, which may be ahead of the last render. */
  readonly current: () => Desk;
  readonly update: (change: (desk: Desk) => Desk) => void;
  /** Resolves once the stored sheets have been opened. */
  readonly loaded: () => Promise<void>;
}

export interface SheetProps {
  sheet: Sheet;
  settings: Settings;
  /** The fingerprints of the course's starters and model answers. */
  models: readonly string[];
  /** For points and comments. */
  onChange: (change: (sheet: Sheet) => Sheet) => void;
  /** For a change that moves rows, or calls for checking again. */
  onRework: (change: (sheet: Sheet) => Sheet) => void;
}

export function onOpenSheet(change: (sheet: Sheet) => Sheet): (desk: Desk) => Desk {
  return (desk) => withSheet(desk, change(desk.open));
}

/** The mark sheets, saved in this browser after every change. */
export function useDesk(settings: Settings): KeptDesk {
  const [desk, setDesk] = useState<Desk>(() => ({
    sheets: [],
    open: blankSheet(ASSIGNMENTS[0], settings),
  }));
  const [keeping, setKeeping] = useState<Keeping>('loading');
  const [stored, setStored] = useState<StoredSheets>();
  const [isWriting, setIsWriting] = useState(false);
  const state = useRef({ desk, saved: desk, isSaving: false, isElsewhere: false }).current;
  const loading = useRef(Promise.resolve());
  const report = (now: Keeping): void => setKeeping(state.isElsewhere ? 'elsewhere' : now);

  useEffect(() => {
    loading.current = loadSheets().then(
      (found) => {
        const { sheets, openId } = found;
        const open = sheets.find(({ id }) => id === openId) ?? sheets.at(-1) ?? state.desk.open;
        setDesk((state.desk = state.saved = { sheets, open }));
        setStored(found);
        report('kept');
      },
      () => report('not kept'),
    );
    return claimSheets(() => {
      state.isElsewhere = true;
      report('elsewhere');
    });
  }, []);

  async function save(): Promise<void> {
    setIsWriting((state.isSaving = true));
    try {
      await loading.current;
      while (state.saved !== state.desk && !state.isElsewhere) {
        const saving = state.desk;
        await saveSheets(saving);
        state.saved = saving;
      }
      report('kept');
    } catch {
      report('not kept');
    }
    setIsWriting((state.isSaving = false));
  }

  function update(change: (desk: Desk) => Desk): void {
    setDesk((state.desk = change(state.desk)));
    if (!state.isSaving) void save();
  }

  const hasRows = desk.sheets.some(({ marks }) => marks.length > 0);
  useLeaveWarning(isWriting || (keeping === 'not kept' && hasRows));

  const loaded = (): Promise<void> => loading.current;
  return { desk, keeping, stored, current: () => state.desk, update, loaded };
}
