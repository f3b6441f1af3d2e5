// Turns what is wrong with a case into a finding that a student can read.
import { callsOf, definitionOf, nameOf } from '../../checker/calls.ts';
import { failed, unchecked, type Finding, type Mistake } from '../../checker/finding.ts';
import type { Evidence } from '../../checker/report.ts';
import { count } from '../../dialogue/wording.ts';
import type { Json } from '../../python/protocol.ts';
import { repr } from '../../python/repr.ts';
import { runsFor, type CaseCheck } from './case.ts';
import { TITLES, type Diagnosis, type Kind, type Tried } from './diagnose.ts';
import { printedWords } from './wording.ts';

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

export function faultOf(check: CaseCheck, tried: Tried, diagnosis: Diagnosis): Finding {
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
