// Reads a teacher's cases.py, and says on which line any mistake in it is.
import * as z from 'zod/mini';
import { MOST_POINTS } from '../../checker/assignment.ts';
import { nameOf } from '../../checker/calls.ts';
import { targetsOf } from '../../checker/code.ts';
import { parse } from '../../syntax/parse.ts';
import { within } from '../../syntax/tree.ts';
import type { CheckContext } from '../../checker/report.ts';
import { programOf } from '../../python/program.ts';
import type { Ending, Json } from '../../python/protocol.ts';
import { repr } from '../../python/repr.ts';
import { clip } from '../../words/entries.ts';
import { refuse } from '../../words/input-error.ts';
import { CASES, LOAD_ONLY, type Cases, type Trial } from './case.ts';

export interface Written extends Trial {
  /** Where it is in cases.py. */
  readonly place: string;
}

export type Context = Pick<CheckContext, 'run' | 'files'>;

const typed = z.array(z.union([z.string(), z.number()]));
const CASE = z.union([
  z.pipe(
    z.string(),
    z.transform((code) => [code] as const),
  ),
  z.tuple([z.nullable(z.string()), typed, z.optional(typed)]),
]);
const CASE_SHAPE =
  'a call in quotes, such as "double(2)", or a call with the lines to type, such as ' +
  '("ask()", ["five", "5"]). None in place of the call runs the whole file, and a third item ' +
  'lists what random is to pick';
const SETTINGS = {
  title: [z.string(), 'text in quotes'],
  wording: [z.enum(['same', 'free']), '"same" or "free"'],
  points: [
    z.record(z.string(), z.number().check(z.gte(0), z.lte(MOST_POINTS))),
    `a number from 0 to ${MOST_POINTS} for each check, such as {"Gives hints": 2}`,
  ],
  replies: [
    z.record(z.string(), z.array(z.string()).check(z.minLength(1))),
    'a list of words for each phrase of the solution’s, such as {"Too high": ["high", "big"]}',
  ],
} as const;
// As pairs, since JSON would move a check called "2" to the front.
const READ_CASES = 'list(cases.items()) if isinstance(cases, dict) else [(None, cases)]';

export function describeEnding(ending: Ending): string {
  if (ending.kind === 'waiting') return 'an input() with no line left to type';
  return ending.kind === 'error'
    ? `${ending.error.type}: ${ending.error.message}`
    : 'code that does not end';
}

export function placeOfEnding(path: string, ending: Ending): string {
  const place =
    ending.kind === 'error' ? ending.error.place : ending.kind === 'runaway' && ending.place;
  return place ? `${path}, line ${place.line}` : path;
}

/** The line of a name's value, of one of its keys, or of an item in that list. */
function lineFinder(
  source: string,
  path: string,
): (name: string, key?: Json, item?: number) => string {
  const nodes = parse(source);
  return (name, key, item) => {
    const statement = nodes.find(
      (node) => node.kind === 'AssignStatement' && targetsOf(node).includes(name),
    );
    const keyed =
      statement &&
      within(statement).find(({ kind, text }) => kind === 'String' && text.slice(1, -1) === key);
    const after = keyed?.parent?.children.slice(keyed.parent.children.indexOf(keyed) + 2);
    const list = after?.[0] ?? statement?.children.at(-1);
    const items =
      list?.kind === 'ArrayExpression'
        ? list.children.filter(({ text }) => !/^[[\],]$/.test(text))
        : [];
    const line = (items[item ?? -1] ?? keyed ?? statement)?.place.line;
    return [path, line && `line ${line}`, item !== undefined && `case ${item + 1}`]
      .filter(Boolean)
      .join(', ');
  };
}

interface WrittenFile {
  readonly title?: string;
  readonly isFree: boolean;
  readonly phrases: Cases['phrases'];
  readonly checks: { id: string; points: number; isNamed: boolean; cases: Written[] }[];
  readonly placeOf: ReturnType<typeof lineFinder>;
}

export async function readCasesFile(
  source: string,
  path: string,
  { run, files }: Context,
): Promise<WrittenFile> {
  const names = Object.keys(SETTINGS);
  const calls = [READ_CASES, ...names].map((code) => ({ code }));
  const [result] = await run([{ ...LOAD_ONLY, program: programOf(CASES, source), files, calls }]);
  if (result && result.ending.kind !== 'finished')
    refuse(placeOfEnding(path, result.ending), describeEnding(result.ending), 'Python that runs');
  const placeOf = lineFinder(source, path);
  function setting<Name extends keyof typeof SETTINGS>(
    name: Name,
  ): z.infer<(typeof SETTINGS)[Name][0]> | undefined {
    const value = result?.calls[names.indexOf(name) + 1]?.value;
    const [shape, allowed] = SETTINGS[name];
    if (!value) return undefined;
    const read = shape.safeParse(value.json);
    return read.success
      ? (read.data as z.infer<(typeof SETTINGS)[Name][0]>)
      : refuse(
          placeOf(name, read.error.issues[0]?.path[0] as string),
          `${name} = ${clip(value.repr)}`,
          allowed,
        );
  }

  const pairs = (result?.calls[0]?.value?.json ?? []) as [Json, Json][];
  if (pairs.length === 0)
    refuse(path, 'no list named cases, or an empty one', 'such as cases = ["double(2)"]');
  const points = setting('points') ?? {};
  const checks = new Map<string, WrittenFile['checks'][number]>();
  for (const [key, items] of pairs) {
    if (key !== null && (typeof key !== 'string' || key.trim() === ''))
      refuse(placeOf('cases'), `a check called ${repr(key)}`, 'a name in quotes');
    if (!Array.isArray(items) || items.length === 0) {
      const found =
        key === null ? 'no list named cases, or an empty one' : `no list of cases for "${key}"`;
      refuse(placeOf('cases', key), found, 'such as ["double(2)"]');
    }
    for (const [index, item] of items.entries()) {
      const place = placeOf('cases', key, index);
      const [code, lines, picks] = CASE.safeParse(item).data ?? [''];
      if (code !== null && !/^\w+\(/.test(code)) refuse(place, clip(repr(item)), CASE_SHAPE);
      const id = key ?? (code ? nameOf({ code }) : 'program');
      const worth = Object.hasOwn(points, id) ? points[id] : undefined;
      const check = checks.get(id) ?? { id, points: worth ?? 1, isNamed: key !== null, cases: [] };
      check.cases.push({
        place,
        code: code ?? undefined,
        lines: lines?.map(String),
        picks: picks?.map((value) => ({ value })),
      });
      checks.set(id, check);
    }
  }
  const unknown = Object.keys(points).find((id) => !checks.has(id));
  if (unknown !== undefined)
    refuse(
      placeOf('points', unknown),
      `points for "${unknown}"`,
      `any of "${[...checks.keys()].join('", "')}"`,
    );
  const [isFree, phrases = {}] = [setting('wording') === 'free', setting('replies')];
  if (!isFree && Object.keys(phrases).length > 0)
    refuse(
      placeOf('replies'),
      'replies, with the same wording',
      'replies together with wording = "free"',
    );
  return { title: setting('title'), isFree, phrases, checks: [...checks.values()], placeOf };
}
