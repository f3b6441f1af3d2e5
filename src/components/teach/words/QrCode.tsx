import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { qrImage } from '../../common/qr-image.ts';

/** Past this the squares are too small to scan from across a room. */
const LONGEST_EASY_LINK = 600;

export function QrCode({ link, gameName }: { link: string; gameName: string }): JSX.Element {
  const image = useMemo(() => qrImage(link), [link]);

  if (!image) {
    return (
      <p class="notice">
        This list is too long for a QR code, which holds about 500 words. The link still works.
      </p>
    );
  }
  return (
    <div class="qr-code stack">
      <img src={image} alt={`QR code that opens ${gameName} on your words`} />
      {link.length > LONGEST_EASY_LINK && (
        <p class="muted">This code is dense. Print it large, or use fewer words.</p>
      )}
      <a class="button small" href={image} download="qr-code.svg">
        Download the QR code
      </a>
    </div>
  );
}
