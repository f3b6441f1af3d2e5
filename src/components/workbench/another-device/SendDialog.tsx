import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { mayBlockDownloads } from '../../../site/download.ts';
import { href } from '../../../site/links.ts';
import { progressOf } from '../../../storage/work/progress-file.ts';
import { writeProgressFragment } from '../../../storage/work/progress-link.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import { CopyField } from '../../common/CopyField.tsx';
import { Dialog } from '../../common/Dialog.tsx';
import { qrImage } from '../../common/qr-image.ts';
import { downloadProgress, everySavedFile, SLUGS } from './course-work.ts';

interface Props {
  /** The file on this page, which may hold work that could not be saved. */
  file: SavedFile;
  onClose: () => void;
}

/** Past this, a QR code's squares are under two pixels wide on a phone. */
const LONGEST_EASY_LINK = 2000;

function linkTo(files: readonly SavedFile[]): string | null {
  const fragment = writeProgressFragment(progressOf(SLUGS, files));
  const [page = ''] = location.pathname.slice(href('').length).replace('lessons/', '').split('/');
  return fragment && `${location.origin}${href('continue/')}?from=${page}#${fragment}`;
}

function waysToSend(file: SavedFile): {
  link: string | null;
  image: string | null;
  isPartial: boolean;
} {
  const link = linkTo(everySavedFile([file]));
  const whole = link && link.length <= LONGEST_EASY_LINK ? qrImage(link) : null;
  const ownLink = whole || !file.ownWork ? null : linkTo([file]);
  return { link, image: whole ?? (ownLink && qrImage(ownLink)), isPartial: !whole };
}

/** The student's code and ticks as a QR code, a link or a file, as far as each can hold them. */
export function SendDialog({ file, onClose }: Props): JSX.Element {
  const id = useId();
  const { link, image, isPartial } = useMemo(() => waysToSend(file), [file.source]);

  return (
    <Dialog class="send" labelledBy={id} onClose={onClose}>
      <form method="dialog" class="row apart">
        <h2 id={id}>Continue on another device</h2>
        <button class="button small">Close</button>
      </form>
      <div class="ways">
        {image && <img src={image} alt="QR code that opens your work" />}
        <div class="stack">
          {!isPartial && (
            <p>
              Scan the QR code, or send yourself the link. Each carries your code and your finished
              lessons, as they are now.
            </p>
          )}
          {isPartial && image && (
            <p class="notice">
              Your work is too long for one QR code. This one carries only the file on this page,
              and your finished lessons.
            </p>
          )}
          {isPartial && link && (
            <p>
              {!image && 'Your work is too long for a QR code. '}
              The link carries all your code and your finished lessons, as they are now.
            </p>
          )}
          {link && <CopyField label="Link" text={link} />}
          {(link ?? image) && <p class="muted">Anyone who has it can read your code.</p>}
          {isPartial && (
            <>
              <p>
                {!link && 'Your work is too long for a link. '}A progress file holds everything. On
                your other device, open <b>My game</b> and press <b>Import progress</b>.
              </p>
              <p>
                <button
                  class={link ? 'button' : 'button primary'}
                  onClick={() => downloadProgress([file])}
                >
                  Download the progress file
                </button>
              </p>
              {mayBlockDownloads() && (
                <p class="muted">
                  If no file arrives, downloads are blocked here. Use Copy, in the File menu.
                </p>
              )}
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
