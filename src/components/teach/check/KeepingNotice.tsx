import type { JSX } from 'preact';
import { count } from '../../../dialogue/wording.ts';
import { deleteStoredSheet } from '../../../storage/mark-sheet.ts';
import type { Keeping } from './use-sheet.ts';

interface Props {
  keeping: Keeping;
  rows: number;
  onDelete: () => void;
}

const MESSAGES = {
  kept: 'The sheet and the students’ files stay in this browser until you delete them. On a shared computer, delete them when you finish.',
  'not kept':
    'The sheet is not being saved, because this browser’s storage is full or denied. Download your results before you leave.',
  unreadable:
    'A sheet is stored here, but it could not be opened, so new work is not being saved. Reload to try again, or delete it.',
  elsewhere: 'This page is now open in another tab, and the sheet has moved there.',
};

export function KeepingNotice({ keeping, rows, onDelete }: Props): JSX.Element | null {
  if (keeping === 'loading' || (keeping === 'kept' && rows === 0)) return null;

  function askAndDelete(): void {
    const what =
      keeping === 'unreadable' ? 'the stored sheet' : `the sheet of ${count(rows, 'student')}`;
    if (!confirm(`Delete ${what}, with your points and comments? This cannot be undone.`)) return;
    if (keeping === 'unreadable') void deleteStoredSheet().then(() => location.reload());
    else onDelete();
  }

  return (
    <p class={`keeping ${keeping === 'kept' ? 'muted' : 'notice bad'}`}>
      <span role={keeping === 'kept' ? undefined : 'alert'}>{MESSAGES[keeping]}</span>
      {keeping === 'elsewhere' ? (
        <button class="button small" onClick={() => location.reload()}>
          Use it here
        </button>
      ) : (
        (rows > 0 || keeping === 'unreadable') && (
          <button class="button small" onClick={askAndDelete}>
            Delete the sheet
          </button>
        )
      )}
    </p>
  );
}
