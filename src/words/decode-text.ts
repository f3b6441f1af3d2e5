import { analyse } from 'chardet';

export interface DecodedText {
  /** Its lines end in `\n`. */
  readonly text: string;
  readonly encoding: string;
}

const SAMPLE_BYTES = 16_384;

/** The encodings that editors and spreadsheets save in. chardet alone reads `niño` as `nińo`. */
function encodingOf(bytes: Uint8Array): string {
  // chardet is slow on a large file, and ASCII tells it nothing.
  const start = bytes.findIndex((byte) => byte > 127);
  if (start < 0) return 'UTF-8';
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const unicode = matches.find(
    ({ name, confidence }) => /UTF-(8|16)/.test(name) && confidence > 10,
  );
  return unicode?.name ?? 'Windows-1252';
}

/** The one place where a file's bytes become text. Null for a file of another kind. */
export function decodeText(bytes: Uint8Array): DecodedText | null {
  const encoding = encodingOf(bytes);
  // Streaming avoids a short cut in some versions of Node that turns œ into a control code.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  return /^%PDF-|\0/.test(text) ? null : { text: text.replace(/\r\r?\n|\r/g, '\n'), encoding };
}
