import type { Sheet } from '../../../marking/sheet.ts';
import type { Settings } from '../../../settings/settings.ts';

export interface SheetProps {
  sheet: Sheet;
  settings: Settings;
  /** For points and comments. */
  onChange: (change: (sheet: Sheet) => Sheet) => void;
  /** For a change that moves rows, or calls for checking again. */
  onRework: (change: (sheet: Sheet) => Sheet) => void;
}
