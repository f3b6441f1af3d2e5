import { count } from '../../../dialogue/wording.ts';
import type { Range } from '../../../engine/numbers.ts';
import type { Settings } from '../../../settings/settings.ts';

export interface SettingRow {
  /** Such as `hangman.attempts`. */
  readonly key: string;
  /** The comment above it in course.yaml. */
  readonly meaning: string;
  /** Null for a heading with settings under it. */
  readonly value: string | null;
}

// A setting that is switched off, as `#wordColumn: "Animal"` is, still counts.
const SETTING_LINE = /^( *)(?:# ?)?([a-z]\w*):(?: |$)/;

/** By lines, because a YAML parser does not see a setting that is commented out. */
function commentsIn(courseFile: string): Map<string, string> {
  const comments = new Map<string, string>();
  let above: string[] = [];
  let heading = '';
  for (const line of courseFile.split(/\r?\n/)) {
    const [, indent, name] = SETTING_LINE.exec(line) ?? [];
    if (name && !indent) heading = name;
    if (name) comments.set(indent ? `${heading}.${name}` : name, above.join(' '));
    const comment = name ? undefined : /^\s*# (.*)/.exec(line)?.[1];
    above = comment === undefined ? [] : [...above, comment];
  }
  return comments;
}

function describeValue(key: string, value: unknown): string | null {
  if (value === undefined) return 'not set';
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  // Students can open this page too, and the players are not meant to see the bank.
  if (Array.isArray(value)) return count(value.length, key === 'extraLessons' ? 'lesson' : 'word');
  return 'min' in value ? `${(value as Range).min} to ${(value as Range).max}` : null;
}

/** Every setting with its value in this course, explained in course.yaml's own words. */
export function settingRows(settings: Settings, courseFile: string): SettingRow[] {
  const comments = commentsIn(courseFile);
  const rowsFor = (group: object, prefix: string): SettingRow[] =>
    Object.entries(group).flatMap(([name, setting]: [string, unknown]) => {
      const key = prefix + name;
      const row = { key, meaning: comments.get(key) ?? '', value: describeValue(key, setting) };
      return row.value === null ? [row, ...rowsFor(setting as object, `${key}.`)] : [row];
    });
  const { title, wordList, wordColumn, ...others } = settings;
  return rowsFor({ title, wordList, wordColumn, ...others }, '');
}
