import { refuse, type Encoding, type ListRefusal } from './word-list.ts';

interface DecodedList {
  readonly outcome: 'decoded';
  readonly text: string;
  readonly encoding: Encoding;
}

const SAVE_SHEET = 'Save the sheet as CSV UTF-8, or copy the words into a text file.';
const SAVE_TEXT = 'Copy the words into a plain text file, one a line, and save it as UTF-8.';

function oneCharacterAByte(bytes: Uint8Array): string {
  // Streaming avoids a short cut in some versions of Node that turns œ into a control code.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function describeZip(bytes: Uint8Array): string {
  // A zip names its parts both where they start and in the index at its end.
  const names =
    oneCharacterAByte(bytes.subarray(0, 4096)) + oneCharacterAByte(bytes.subarray(-8192));
  if (/xl\/|opendocument\.spreadsheet/.test(names)) return `This is a workbook. ${SAVE_SHEET}`;
  if (/word\/|opendocument\.text/.test(names)) return `This is a Word file. ${SAVE_TEXT}`;
  return `This is a zip file, such as a workbook or a Word file. ${SAVE_TEXT}`;
}

/** Why the bytes are not a text file, when their start gives that away. */
function describeOtherFormat(bytes: Uint8Array): string | null {
  const start = oneCharacterAByte(bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return describeZip(bytes);
  if (start.startsWith('ÐÏ\x11à')) return `This is an Excel workbook or a Word file. ${SAVE_TEXT}`;
  if (start.startsWith('%PDF-')) return `This is a PDF. ${SAVE_TEXT}`;
  if (start.startsWith('ÿþ\0\0')) return `This file is saved as UTF-32. ${SAVE_TEXT}`;
  return null;
}

/** Why the text is a document with words somewhere inside it, when it is one. */
export function describeMarkup(text: string): string | null {
  const start = text.slice(0, 200).trimStart();
  if (start.startsWith('{\\rtf')) return `This is a rich text (RTF) file. ${SAVE_TEXT}`;
  if (/^<(!doctype|html|\?xml)/i.test(start)) return `This is a web page or XML. ${SAVE_TEXT}`;
  if (!text.includes('\0')) return null;
  return `This is not a text file, or it is UTF-16 with no byte-order mark. ${SAVE_TEXT}`;
}

function decodeAs(label: string, bytes: Uint8Array, encoding: Encoding): DecodedList {
  return { outcome: 'decoded', text: new TextDecoder(label).decode(bytes), encoding };
}

/** By the byte-order mark; failing that strict UTF-8, then Windows-1252. */
export function decodeList(bytes: Uint8Array): DecodedList | ListRefusal {
  const otherFormat = describeOtherFormat(bytes);
  if (otherFormat) return refuse(otherFormat);

  const start = oneCharacterAByte(bytes.subarray(0, 3));
  if (start.startsWith('ÿþ')) return decodeAs('utf-16le', bytes, 'UTF-16');
  if (start.startsWith('þÿ')) return decodeAs('utf-16be', bytes, 'UTF-16');
  if (start === 'ï»¿') return decodeAs('utf-8', bytes, 'UTF-8');
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return { outcome: 'decoded', text, encoding: 'UTF-8' };
  } catch {
    return { outcome: 'decoded', text: oneCharacterAByte(bytes), encoding: 'Windows-1252' };
  }
}
