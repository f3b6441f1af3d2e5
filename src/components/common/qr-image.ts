import { renderSVG } from 'uqr';

/** The most that the largest QR code holds. */
const LONGEST_LINK = 2953;
/** The blank margin that scanners need, in squares. */
const QUIET_ZONE = 4;

/** The address of a picture of the link's QR code. Null when the link is too long for one. */
export function qrImage(link: string): string | null {
  if (link.length > LONGEST_LINK) return null;
  const svg = renderSVG(link, { ecc: 'L', border: QUIET_ZONE });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
