import { isCapitalised, isPlainWord, isPlayable, isUsualHeading, mostly } from './entries.ts';
import { MOST_TITLE_LINES, SAMPLE_SIZE, type Lines } from './lines.ts';
import { entriesIn, PUNCTUATION, unjoined, unmark, withoutBullet } from './marks.ts';
import type { Entry, Listing } from './word-list.ts';

const SPACES = /\s+/;
const LABEL = /^[^,;\t|:]{1,100}:(?=\s+\S)/;
const FEWEST_IN_A_RUN = 3;

function markedPiecesOf(text: string, separator: RegExp, limit?: number): string[] {
  const pieces = withoutBullet(text).split(separator, limit).map(withoutBullet).filter(Boolean);
  return pieces.length > 1 ? unjoined(pieces) : pieces;
}

function piecesOf(text: string, separator: RegExp, limit?: number): string[] {
  return markedPiecesOf(text, separator, limit).map((piece) => unmark(piece).word);
}

/** Words that run on from line to line. Rows of one length could be a table, so they are asked about. */
function isWrapped(lines: readonly Entry[], last: Entry, isColumnWanted: boolean): boolean {
  const rows = lines.map(({ text }) => piecesOf(text, PUNCTUATION, SAMPLE_SIZE));
  const [first = [], second = []] = rows;
  if (first.length < FEWEST_IN_A_RUN) return false;
  const runsOn = ({ text }: Entry): boolean => /[,;]$/.test(text.trimEnd());
  if (!runsOn(last) && lines.slice(0, -1).every(runsOn)) return true;
  if (isColumnWanted || (first.every(isCapitalised) && !second.some(isCapitalised))) return false;
  const isProse = lines.every(({ text }) => !/[,;]\S|[\t|]/.test(text.trim()));
  const isRagged = rows.some((row) => row.length !== first.length);
  return isProse && isRagged && rows.every((row) => mostly(row, isPlayable));
}

function* entriesOf(lines: Lines, firstLine: number, separator: RegExp): Listing['entries'] {
  for (const { line, text } of lines) {
    const title = line < firstLine ? text : (LABEL.exec(text)?.[0] ?? '');
    yield { line, text: title, role: 'title' };
    for (const piece of markedPiecesOf(text.slice(title.length), separator)) {
      const { word, note } = unmark(piece);
      for (const entry of entriesIn(word)) yield { line, text: entry };
      if (note) yield { line, text: note, role: 'note' };
    }
  }
}

/** Words that run along a line, perhaps under a title. Null for any other layout. */
export function readRunningList(lines: Lines, isColumnWanted: boolean): Listing | null {
  const { sample } = lines;
  const isLabel = ({ text }: Entry): boolean => text.trimEnd().endsWith(':');
  const isTitle = (entry: Entry): boolean =>
    isLabel(entry) ||
    (!entriesIn(unmark(entry.text).word).some(isPlainWord) &&
      piecesOf(entry.text, PUNCTUATION, SAMPLE_SIZE).length < 2);
  const start = sample.findIndex((entry) => entry === sample.at(-1) || !isTitle(entry));
  const [first, above] = [sample[start], sample[start - 1]];
  if (!first || start > MOST_TITLE_LINES) return null;

  const separator = PUNCTUATION.test(withoutBullet(first.text)) ? PUNCTUATION : SPACES;
  const pieces = piecesOf(first.text.replace(LABEL, ''), separator, SAMPLE_SIZE);
  if (pieces.some((piece) => /^(word|id)$/i.test(piece)) && mostly(pieces, isUsualHeading))
    return null;
  // Under a line of the same kind, a few words with spaces between them are a phrase.
  const isRun = ({ line, text }: Entry): boolean =>
    pieces.length >=
    FEWEST_IN_A_RUN +
      (separator === SPACES && first.line === line + 1 ? piecesOf(text, SPACES).length : 0);
  const isList =
    first === sample.at(-1)
      ? pieces.length > 1 &&
        (!above || sample.slice(0, start).every((title) => isLabel(title) || isRun(title)))
      : isWrapped(sample.slice(start), lines.last, isColumnWanted);
  if (!isList) return null;

  const layout = `words separated by ${separator === SPACES ? 'spaces' : 'punctuation'}`;
  return { layout, entries: entriesOf(lines, first.line, separator) };
}
