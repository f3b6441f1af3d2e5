import {
  clip,
  isCapitalised,
  isPlainWord,
  isPlayable,
  isWordHeading,
  LONGEST_ENTRY,
  MARKER,
  MOST_TITLE_LINES,
  mostly,
  SAMPLE_SIZE,
  unquote,
} from './entries.ts';
import type { DroppedLine, Entry, Layout, Listing } from './word-list.ts';

const UNDERLINE = /^[-=_*~]{3,}$/;

// `7 up`, `-ing` and `catch 22` are left whole unless most of the list looks like them.
const LOOSE_MARKER = /^(?:#?\d+\s+(?:[-–]\s+)?|[-*–])/;
const COUNT = /(?:\s+[-–=]\s+|\s*[:=]\s*|\s+)\(?-?\d[\d.,]*(?:e-?\d+)?%?\)?$/i;

const DECORATIONS: readonly { layout: Layout; pattern: RegExp }[] = [
  { layout: 'a numbered or bulleted list', pattern: MARKER },
  { layout: 'a numbered or bulleted list', pattern: LOOSE_MARKER },
  { layout: 'a number beside each word', pattern: COUNT },
];

/** Takes off a comment after the entry, and the empty cells that a spreadsheet leaves around it. */
function tidy(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_ENTRY) return trimmed;
  return unquote(trimmed.replace(/\s+#\s.*$/, '').replace(/^[,;\s]+|[,;\s]+$/g, ''));
}

function has(pattern: RegExp, text: string): boolean {
  return text.length <= LONGEST_ENTRY && pattern.test(text);
}

function strip(text: string, patterns: readonly RegExp[]): string {
  if (text.length > LONGEST_ENTRY) return text;
  return unquote(patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text));
}

/** Lines such as `the 1,234`, whose commas do not make a table. */
export function isCountedList(lines: readonly Entry[]): boolean {
  const isCounted = ({ text }: Entry): boolean =>
    has(COUNT, text) && !/[,;\t|]/.test(strip(text, [COUNT])) && !text.includes('\t');
  return lines.length > 1 && mostly(lines.slice(0, SAMPLE_SIZE), isCounted);
}

/** Whether a blank line follows this one, and no other line near it. */
function standsApart(lines: readonly Entry[], index: number): boolean {
  const [first, ...rest] = lines.slice(index, index + SAMPLE_SIZE);
  const start = rest[0]?.line ?? 0;
  const isUnbroken = rest.every((entry, offset) => entry.line === start + offset);
  return first !== undefined && rest.length >= 2 && start > first.line + 1 && isUnbroken;
}

function isTitle(lines: readonly Entry[], index: number, patterns: readonly RegExp[]): boolean {
  const text = lines[index]?.text ?? '';
  if (text.endsWith(':') || UNDERLINE.test(text)) return true;
  if (UNDERLINE.test(lines[index + 1]?.text ?? '')) return true;
  if (isPlainWord(text)) return false;
  if (patterns.length > 0) return !patterns.some((pattern) => has(pattern, text));
  return standsApart(lines, index);
}

function findFrame(
  lines: readonly Entry[],
  patterns: readonly RegExp[],
  isHeading: (text: string) => boolean,
): DroppedLine[] {
  const dropped: DroppedLine[] = [];
  for (const [index, entry] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    if (isHeading(entry.text)) return [...dropped, { ...entry, role: 'header' }];
    const isAboveHeader = !isPlayable(entry.text) && isHeading(lines[index + 1]?.text ?? '');
    if (!isAboveHeader && !isTitle(lines, index, patterns)) break;
    dropped.push({ ...entry, role: 'title' });
  }
  return dropped;
}

function doubtAboutFirst(entries: readonly Entry[]): string[] {
  const [first, ...rest] = entries.slice(0, SAMPLE_SIZE);
  if (!first || rest.length < 2 || !isPlayable(first.text) || !isCapitalised(first.text)) return [];
  if (rest.some((entry) => isCapitalised(entry.text))) return [];
  return [
    `Line ${first.line}, "${clip(first.text)}", was read as a word. ` +
      'If it is a title, put # before it.',
  ];
}

/** One entry a line, perhaps with a bullet or a number. `heading` names a one-column table's header. */
export function readLineList(rawLines: readonly Entry[], heading: string | undefined): Listing {
  const lines = rawLines.map(({ line, text }) => ({ line, text: tidy(text) }));
  const sample = lines.slice(0, SAMPLE_SIZE);
  const found = DECORATIONS.filter(({ pattern }) => mostly(sample, (e) => has(pattern, e.text)));
  const patterns = found.map(({ pattern }) => pattern);

  const isHeading = (text: string): boolean =>
    isWordHeading(text) || text.toLowerCase() === heading?.toLowerCase();
  const dropped = findFrame(lines, patterns, isHeading);
  const toStrip = [MARKER, ...patterns.filter((pattern) => pattern !== MARKER)];
  const entries = lines
    .slice(dropped.length)
    .map(({ line, text }) => ({ line, text: strip(text, toStrip) || text }));
  const layout = found[0]?.layout ?? 'one word a line';
  return { outcome: 'listed', layout, entries, dropped, notes: doubtAboutFirst(entries) };
}
