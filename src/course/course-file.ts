import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { clip } from '../words/entries.ts';
import { describeMistake, InputError, refuse } from '../words/input-error.ts';

/** Such as `['hangman', 'attempts']`. A number is a place in a list. */
type Key = readonly PropertyKey[];

/** A course.yaml that is valid YAML, and can say where a setting stands in it. */
export interface CourseFile {
  readonly values: unknown;
  /** Such as `course.yaml, line 4, hangman.attempts`. */
  readonly placeOf: (key: Key) => string;
  readonly textOf: (key: Key) => string;
}

const YAML_RULES =
  '"name: value", with a space after the colon, indented with spaces to match the lines around ' +
  'it. Put text that holds a colon or starts with a symbol in a pair of "straight quotes"';

/** Where the key is written, or failing that the nearest heading above it. */
function offsetOf(document: Document, key: Key): number | undefined {
  if (key.length === 0) return undefined;
  const parent = document.getIn(key.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === key.at(-1))?.key
    : document.getIn(key, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, key.slice(0, -1));
}

function findSyntaxError(document: Document): { offset: number; allowed: string } | undefined {
  const [error] = document.errors;
  const allowed = error?.code === 'DUPLICATE_KEY' ? 'each setting once' : YAML_RULES;
  const offsets = error ? [error.pos[0]] : [];
  visit(document, {
    // An unquoted * refers to another value, and a quote left open is noticed only lines later.
    Alias(_, alias) {
      if (!alias.resolve(document)) offsets.push(alias.range?.[0] ?? 0);
    },
    Scalar(_, { type, range }) {
      if (!error || !range || !type?.startsWith('QUOTE')) return;
      if (range[0] < error.pos[0] && error.pos[0] <= range[1]) offsets.push(range[0]);
    },
  });
  return offsets.length > 0 ? { offset: Math.min(...offsets), allowed } : undefined;
}

function parse(text: string, lineCounter?: LineCounter): Document {
  // Failsafe reads every value as text, so a title can be 101 and a word can be "null".
  return parseDocument(text, { schema: 'failsafe', lineCounter, logLevel: 'error' });
}

/**
 * A missing space or a wrong indent is often noticed at a neighbouring setting, so the suspects are
 * the nearby lines without which the file can be read. Lines count from 1.
 */
function suspectLines(lines: readonly string[], noticedAt: number): number[] {
  const written = lines.flatMap((line, index) => (/^\s*(#|$)/.test(line) ? [] : [index + 1]));
  const noticed = written.find((line) => line >= noticedAt) ?? noticedAt;
  const before = written.filter((line) => line < noticed).slice(-1);
  const after = written.filter((line) => line > noticed).slice(0, 1);
  const suspects = [...before, noticed, ...after].filter(
    (line) => !findSyntaxError(parse(lines.toSpliced(line - 1, 1).join('\n'))),
  );
  return suspects.length > 0 ? suspects : [noticed];
}

/** Throws at the first syntax error, since the later ones usually follow from it. */
export function parseCourseFile(text: string, name: string): CourseFile {
  const lineCounter = new LineCounter();
  const document = parse(text, lineCounter);

  const error = findSyntaxError(document);
  if (error) {
    const lines = text.split('\n');
    const noticedAt = lineCounter.linePos(error.offset).line;
    const suspects = error.allowed === YAML_RULES ? suspectLines(lines, noticedAt) : [noticedAt];
    const found = suspects.map((line) => clip(lines[line - 1]?.trim() ?? '')).join('  and  ');
    const place = `${name}, line ${suspects.join(' or ')}`;
    refuse(place, found, error.allowed);
  }
  return {
    values: document.toJS(),
    placeOf(key) {
      const offset = offsetOf(document, key);
      const line = offset === undefined ? '' : `line ${lineCounter.linePos(offset).line}`;
      const setting = key.filter((part) => typeof part === 'string').join('.');
      return [name, line, setting].filter(Boolean).join(', ');
    },
    textOf(key) {
      const value: unknown = document.getIn(key);
      return value ? clip(JSON.stringify(value)) : 'nothing';
    },
  };
}

function describeIssue(file: CourseFile, issue: z.core.$ZodIssue): string[] {
  const { path, message } = issue;
  if (issue.code !== 'unrecognized_keys') {
    return [describeMistake(file.placeOf(path), file.textOf(path), message)];
  }
  return issue.keys.map((name) =>
    describeMistake(
      file.placeOf([...path, name]),
      `"${name}", which is not a setting here`,
      message,
    ),
  );
}

/** The file's values as the schema reads them. Throws with every mistake that it finds. */
export function readWith<Values>(file: CourseFile, schema: z.ZodType<Values>): Values {
  const { data, error } = schema.safeParse(file.values);
  if (!error) return data;
  throw new InputError(error.issues.flatMap((issue) => describeIssue(file, issue)).join('\n\n'));
}
