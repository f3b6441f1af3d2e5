import type { Assignment, Part } from '../../checker/assignment.ts';
import { callsOf, definitionOf, hasPrinted, isUndefined, nameOf } from '../../checker/calls.ts';
import {
  CannotJudge,
  failed,
  findingOf,
  mistakeBehind,
  PASS,
  unchecked,
  worstOf,
  type Finding,
  type Mistake,
} from '../../checker/finding.ts';
import type { Evidence } from '../../checker/report.ts';
import type { Run, Runner } from '../../checker/runner.ts';
import { count } from '../../dialogue/wording.ts';
import { explainError, whatIsLacking } from '../../python/explain-error.ts';
import type { CallResult, Json, PythonValue } from '../../python/protocol.ts';
import { repr } from '../../python/repr.ts';
import { LOAD_ONLY, runsFor, type Case, type CaseCheck, type Cases } from './case.ts';
import { gistOf, phrasesIn, printedWords, shows, turnsOf, type Turn } from './wording.ts';

const TITLES = {
  missing: 'cannot be called',
  raises: 'stops with an error',
  'keeps-asking': 'keeps asking',
  'stops-early': 'stops too early',
  'returns-none': 'returns nothing',
  'prints-wrong': 'does not print the right text',
  wrong: 'gives a wrong answer',
  'wrong-number': 'does not show the right number',
  'same-reply': 'gives one reply to two different things',
  'wrong-reply': 'gives the wrong reply',
};

type Kind = keyof typeof TITLES;

/** What is wrong with one case, and in which turn. */
interface Diagnosis {
  readonly kind: Kind;
  readonly turn?: number;
  readonly values?: { wanted?: Json; other?: string };
  readonly cause?: string | null;
}

/** One case, as the student's program played it. */
interface Tried extends CallResult {
  readonly wanted: Case;
  readonly turns: readonly Turn[];
  readonly run: Run;
  readonly index: number;
}

const NONE = { type: 'NoneType', repr: 'None', json: null };
const KEEP_NAME = "Keep the function's name and parameters as the starter has them.";
const NOT_RETURN =
  'It printed something. `print` shows a value, but only `return` gives it to the caller.';

/** `wanted` is a number or a phrase for a fault in one reply, and otherwise the whole result. */
type Facts = {
  kind: Kind;
  /** The lines typed, as far as the fault. */
  lines: readonly string[];
  wanted: Json;
  got: Json;
  /** The wanted value as Python writes it. Null unless the case returns one. */
  written: string | null;
  other: string | null;
  isAsking: boolean;
};

function expected({ kind, lines, wanted, written, other, isAsking }: Facts): string {
  const when = lines.length > 0 ? `After \`${repr(lines.at(-1) ?? '')}\`, it` : 'It';
  if (kind === 'wrong-number') return `${when} should show \`${repr(wanted)}\`.`;
  if (kind === 'wrong-reply') return `${when} should say something like \`${repr(wanted)}\`.`;
  if (kind === 'same-reply')
    return `${when} should say something different from its reply to \`${repr(other)}\`.`;
  const given = lines.length > 0 ? `Given the answers \`${repr(lines)}\`, it` : 'It';
  if (kind !== 'stops-early' && written !== null) return `${given} should return \`${written}\`.`;
  if (
    typeof wanted === 'string' &&
    written === null &&
    !['stops-early', 'keeps-asking'].includes(kind)
  )
    return `${given} should print \`${wanted}\`.`;
  return `${given} should read ${count(lines.length, 'line')}, and then ${isAsking ? 'ask again' : 'stop'}.`;
}

/** The same text for equal values, in whatever order their keys were added. */
function textOf(json: Json): string {
  // Two right ways to work out a fraction can differ in its last digits.
  if (typeof json === 'number' && !Number.isInteger(json))
    return String(Number(json.toPrecision(12)));
  if (json === null || typeof json !== 'object') return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map(textOf).join()}]`;
  const pairs = Object.entries(json).map((pair) => textOf(pair));
  return `{${pairs.sort().join()}}`;
}

export function isSameValue(value: PythonValue, wanted: PythonValue): boolean {
  // JSON holds neither None nor an object of the student's own class.
  if (wanted.json === null) return value.repr === wanted.repr;
  // JSON also makes one array of a list, a tuple and a set, which Python tells apart.
  if (/^(list|tuple|set)$/.test(wanted.type) && value.type !== wanted.type) return false;
  const tuples = ({ repr }: PythonValue): number => repr.split('(').length;
  const isWhole =
    /^[[({]/.test(value.repr) && ![value, wanted].some(({ repr }) => repr.includes('...'));
  if (isWhole && value.type === wanted.type && tuples(value) !== tuples(wanted)) return false;
  const [found, right] = [value, wanted].map(({ json }) =>
    wanted.type.endsWith('set') && Array.isArray(json) ? json.map(textOf).sort() : json,
  );
  return textOf(found ?? null) === textOf(right ?? null);
}

/** The first reply with a wrong number, or with the teacher's words for another reply. */
function diagnoseReplies({ wanted, turns }: Tried, phrases: Cases['phrases']): Diagnosis | null {
  for (const [index, turn] of turns.entries()) {
    const { numbers = [], kept = [], kind } = wanted.replies?.[index] ?? {};
    // A counter need not be shown again while it stays the same, but it must be right if it is.
    const earlier = turns.slice(0, index).flatMap((each) => each.numbers);
    const isShownAgain = (digits: string): boolean =>
      earlier.some(
        ({ slot, value }) => value === Number(digits) && turn.numbers.some((n) => n.slot === slot),
      );
    const missing = [...numbers, ...kept.filter(isShownAgain)].find((each) => !shows(turn, each));
    if (missing !== undefined)
      return { kind: 'wrong-number', turn: index, values: { wanted: Number(missing) } };
    const said = kindsSaid(turn, phrases);
    const isOpposite = said.some(
      (other) => index === 0 || !kindsSaid(turns[0] ?? turn, phrases).includes(other),
    );
    if (kind && !said.includes(kind) && isOpposite)
      return { kind: 'wrong-reply', turn: index, values: { wanted: kind } };
  }
  return null;
}

function kindsSaid({ text }: Turn, phrases: Cases['phrases']): string[] {
  const held = phrasesIn(text, Object.entries(phrases).flat(2));
  const isSaid = (kind: string): boolean =>
    [kind, ...(phrases[kind] ?? [])].some((words) => held.includes(words));
  return Object.keys(phrases).filter(isSaid);
}

function diagnose(tried: Tried, phrases: Cases['phrases']): Diagnosis | null {
  const { wanted, ending, value, events, turns, run, index } = tried;
  const call = callsOf(run)[index];
  if (call && isUndefined(call)) return { kind: 'missing', cause: KEEP_NAME };
  if (ending.kind === 'error') return { kind: 'raises', cause: explainError(ending.error) };
  const inReply = diagnoseReplies({ ...tried, turns: turns.slice(0, -1) }, phrases);
  if (inReply) return inReply;
  // With the same wording, a call that ends is judged by its result alone.
  const isCounted = wanted.replies !== undefined || wanted.isAsking || !wanted.code;
  const asks = turns.length - Number(ending.kind !== 'waiting');
  const extra = asks - wanted.reads - Number(wanted.isAsking);
  if (ending.kind === 'waiting' ? !wanted.isAsking : isCounted && extra > 0)
    return { kind: 'keeps-asking' };
  if (isCounted && extra < 0) return { kind: 'stops-early' };
  if (wanted.prints !== undefined && printedWords(events) !== wanted.prints)
    return { kind: 'prints-wrong' };
  if (wanted.returns && !(value && isSameValue(value, wanted.returns))) {
    if (value && value.type !== 'NoneType') return { kind: 'wrong' };
    return {
      kind: 'returns-none',
      cause: call && hasPrinted(call) && !wanted.lines ? NOT_RETURN : null,
    };
  }
  return diagnoseReplies(tried, phrases);
}

function evidenceOf({ wanted, ending, value, events, turns, run }: Tried, turn?: number): Evidence {
  const { code, picks } = wanted;
  const lines = wanted.lines?.slice(0, turn);
  const shown =
    turn === undefined ? events : turns.slice(0, turn + 1).flatMap((each) => each.events);
  const [{ script } = run] = runsFor([{ code, lines, picks }], true);
  return {
    ...(code && { call: { text: code, returned: (turn === undefined && value?.repr) || null } }),
    // The turn ends at its question, so the next answer is not part of it.
    events: shown.map((event, at) =>
      turn !== undefined && at === shown.length - 1 && event.kind === 'input'
        ? { ...event, answer: null }
        : event,
    ),
    ...(ending.kind === 'error' && ending.error.place !== null && { error: ending.error }),
    replay: { ...script, ...(run.script.files && { files: run.script.files }) },
  };
}

function faultOf(check: CaseCheck, tried: Tried, diagnosis: Diagnosis): Finding {
  const { wanted, ending, run, index } = tried;
  const { kind, turn, cause } = diagnosis;
  const neverAsks = kind === 'stops-early' && tried.turns.length === 1;
  const mayBeLuck = !neverAsks && !['missing', 'raises'].includes(kind);
  if (mayBeLuck && run.picks.length < (wanted.picks?.length ?? 0))
    return unchecked('The checker could not fix what this program picks at random.');
  const subject = wanted.code ? `\`${nameOf({ code: wanted.code })}\`` : 'The program';
  const isShared = !check.isNamed || kind === 'missing';
  const mistake: Mistake<Facts> = {
    id: `${(isShared ? subject : check.id)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')}-${kind}`,
    title: `${isShared ? '' : `${check.label}: `}${subject} ${TITLES[kind]}`,
    expected,
    cause,
    cure: null,
  };
  const call = callsOf(run)[index];
  const values: Facts = {
    kind,
    lines: wanted.lines?.slice(0, turn ?? wanted.reads) ?? [],
    wanted: wanted.returns?.json ?? wanted.prints ?? null,
    got: wanted.returns ? (tried.value?.json ?? null) : printedWords(tried.events),
    written: wanted.returns?.repr ?? null,
    other: null,
    isAsking: wanted.isAsking,
    ...diagnosis.values,
  };
  const place = (ending.kind === 'error' && ending.error.place) || (call && definitionOf(call));
  return failed(mistake, evidenceOf(tried, turn), values, place ?? null);
}

function judgeCase(check: CaseCheck, tried: Tried, phrases: Cases['phrases']): Finding {
  const { ending, run, wanted, turns } = tried;
  const error = ending.kind === 'error' ? ending.error : undefined;
  const unloaded = run.ending.kind === 'error' && !(wanted.code && error?.place !== null);
  const stopper = unloaded && run.ending.kind === 'error' ? run.ending.error : error;
  const lacking = stopper && whatIsLacking(stopper);
  if (lacking) throw new CannotJudge(lacking);
  if (stopper && unloaded && (wanted.code ?? turns.length === 1)) {
    const evidence = {
      events: run.events,
      error: stopper,
      replay: { ...LOAD_ONLY, calls: wanted.code ? [] : undefined },
    };
    return failed(
      { ...mistakeBehind(stopper), expected: 'The file should load without an error.' },
      evidence,
    );
  }
  const diagnosis = diagnose(tried, phrases);
  if (diagnosis) return faultOf(check, tried, diagnosis);
  const unread = turns.findIndex((turn, index) => {
    const kind = wanted.replies?.[index]?.kind;
    return kind && kindsSaid(turn, phrases).join() !== kind;
  });
  const kind = wanted.replies?.[unread]?.kind;
  return kind
    ? unchecked(
        `The checker cannot tell whether “${turns[unread]?.text.trim().replace(/\s+/g, ' ').slice(0, 80)}” means “${kind}”.`,
      )
    : PASS;
}

/** Replies that the solution tells apart must differ here too. */
function judgeTogether(check: CaseCheck, all: readonly Tried[]): Finding {
  const seen = new Map<string, { words: string; typed: string }>();
  for (const tried of all) {
    for (const [index, turn] of tried.turns.entries()) {
      const { words, numbers = [] } = tried.wanted.replies?.[index] ?? {};
      // An opening is a reply only where nothing is typed, to the call itself.
      const typed = turn.typed ?? (tried.turns.length === 1 ? tried.wanted.code : undefined);
      if (!words || typed === undefined) continue;
      // A counter that moves in one reply and not in the other tells them apart without words.
      const gist = `${numbers.length > 0} ${gistOf(turn)}`;
      const twin = seen.get(gist);
      if (twin && twin.words !== words)
        return faultOf(check, tried, {
          kind: 'same-reply',
          turn: index,
          values: { other: twin.typed },
        });
      seen.set(gist, { words, typed });
    }
  }
  return PASS;
}

const sizeOf = ({ wanted: { code = '', lines = [] } }: Tried): number =>
  code.length + lines.join('    ').length;

async function judgeCheck(
  runner: Runner,
  check: CaseCheck,
  { phrases, files }: Cases,
): Promise<Finding> {
  const withData = Object.keys(files).length > 0 && { files: { ...runner.files, ...files } };
  const runs = await Promise.all(
    runsFor(check.cases, check.isNamed).map(async ({ script, cases }) => {
      const run = await runner.run({ ...script, ...withData });
      return cases.map((wanted, index): Tried => {
        const { events, ending, value } = run.calls[index] ?? { ...run, value: null };
        return { wanted, events, ending, value, turns: turnsOf(events), run, index };
      });
    }),
  );
  // The smallest case that fails is the easiest to follow.
  const all = runs.flat().sort((a, b) => sizeOf(a) - sizeOf(b));
  const findings = await Promise.all(
    all.map((each) => findingOf(() => judgeCase(check, each, phrases))),
  );
  const isBroken = findings.some(({ verdict }) => verdict === 'fail');
  return worstOf([...findings, isBroken ? PASS : judgeTogether(check, all)]) ?? PASS;
}

/** The calls one by one, so that the search can count how many an edit gets right. */
function examplesOf({ cases, isNamed }: CaseCheck): Part<Runner>['examples'] {
  return cases.flatMap(({ code, lines, picks, returns, prints, replies }) => {
    if (
      !code ||
      picks ||
      (replies && replies.length > 1) ||
      (isNamed && lines) ||
      !(returns ?? prints)
    )
      return [];
    const isRight = ({ value, events }: CallResult): boolean =>
      value !== null && (returns ? isSameValue(value, returns) : printedWords(events) === prints);
    return { call: { code, lines }, returns: returns ?? NONE, isRight };
  });
}

type Names = Pick<Assignment, 'id' | 'title' | 'fileName'>;

export function casesAssignment(names: Names, cases: Cases): Assignment<Runner> {
  const assignmentWith = (checks: readonly CaseCheck[]): Assignment<Runner> => ({
    id: names.id,
    title: names.title,
    fileName: names.fileName,
    files: cases.files,
    prepare: (runner) => runner,
    checks: checks.map((check) => ({
      id: check.id,
      label: check.label,
      points: check.points,
      parts: [
        {
          id: 'cases',
          examples: examplesOf(check),
          judge: (runner) => judgeCheck(runner, check, cases),
        },
      ],
    })),
  });
  const spare = cases.checks.map((check) => ({ ...check, isNamed: false, cases: check.spare }));
  return { ...assignmentWith(cases.checks), spare: assignmentWith(spare) };
}
