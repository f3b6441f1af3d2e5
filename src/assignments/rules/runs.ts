// The program runs without an error. An error is reported once, here, and leaves unchecked whatever
// it cut short. A file or a package that the program has at home says nothing about the program.
import type { Check } from '../../checker/assignment.ts';
import { nameOf } from '../../checker/calls.ts';
import { contentOf, nodesOf } from '../../checker/code.ts';
import { within } from '../../syntax/tree.ts';
import {
  CannotJudge,
  failed,
  mistakeBehind,
  PASS,
  unchecked,
  type Finding,
} from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { whatIsLacking } from '../../python/explain-error.ts';
import type { PythonError } from '../../python/protocol.ts';
import { eventsAt, evidenceAt, type Position } from '../player/position.ts';

/** Why the error at this position may be no fault of the program's, if it may not be. */
export function excuseAt(position: Position): string | undefined {
  const { error } = position;
  if (!error) return undefined;
  const isStandIn =
    error.message.includes('Lacking') ||
    eventsAt(position).some((event) => event.kind === 'plot' && event.lacking);
  return (
    whatIsLacking(error) ??
    (isStandIn ? 'The program uses a call that the stand-in for matplotlib lacks.' : undefined)
  );
}

/** What a program that gives up before its game may have been looking for. */
function whatIsAbsent({ program, files }: Runner): string | undefined {
  const caught = nodesOf(program, 'TryStatement').flatMap(({ children }) =>
    children.filter((_, index) => children[index - 1]?.kind === 'except').flatMap(within),
  );
  if (caught.some(({ text }) => text === 'ImportError' || text === 'ModuleNotFoundError'))
    return 'The program needs a package that is not here.';
  const plain = (name: string): string => name.toLowerCase().replaceAll(/\\+/g, '/');
  const named = nodesOf(program, 'String').filter((node) =>
    /\.(txt|csv|json)$/i.test(contentOf(node)),
  );
  const written = named.filter((node) => {
    const siblings = node.parent?.children ?? [];
    const mode = siblings[siblings.indexOf(node) + 2];
    return mode?.kind === 'String' && /^[wa]/.test(contentOf(mode));
  });
  const present = [...Object.keys({ ...files, ...program.files }), ...written.map(contentOf)].map(
    plain,
  );
  const absent = named.map(contentOf).find((name) => !present.includes(plain(name)));
  return absent && `The program needs \`${absent}\`, which is not here.`;
}

/** Nothing can be judged of a program that stops at these positions for want of a file or a package. */
export function requirePresent(runner: Runner, positions: readonly Position[]): void {
  // A program that copes with the absence gives up, or goes on to pick from an empty list.
  const givesUp = positions.every(
    ({ next, secret, error }) => !secret && (next === 'over' || error?.type === 'IndexError'),
  );
  const absent =
    positions.map(({ error }) => error && whatIsLacking(error)).find(Boolean) ??
    (givesUp && whatIsAbsent(runner));
  if (absent) throw new CannotJudge(absent);
}

/** The same error, or one where the result of a faulty function is used. */
function explains(finding: Finding, { type, place, lineText, message }: PythonError): boolean {
  const { error, call } = (finding.verdict === 'fail' && finding.fault?.evidence) || {};
  if (error?.type === type && error.place?.line === place?.line) return true;
  if (call?.returned === 'None' && message.includes('NoneType')) return true;
  return call !== undefined && lineText.includes(`${nameOf({ code: call.text })}(`);
}

/** Fails with the soonest error that no other finding explains. `cureFor` names its lesson's part. */
export function judgeErrors(
  reached: readonly Position[],
  others: readonly Finding[],
  cureFor?: (error: PythonError) => string | null,
): Finding {
  const broken = reached
    .filter(({ error }) => error)
    .sort((a, b) => a.lines.length - b.lines.length);
  const atFault = broken.filter((position) => !excuseAt(position));
  const first = atFault.find(({ error }) => error && !others.some((one) => explains(one, error)));
  if (first?.error) {
    const expected = 'The program should run without an error.';
    const cure = cureFor?.(first.error) ?? null;
    return failed({ ...mistakeBehind(first.error), expected, cure }, evidenceAt(first));
  }
  if (atFault.length > 0) return { verdict: 'fail', fault: null };
  const [excuse] = broken.map(excuseAt);
  return excuse ? unchecked(excuse) : PASS;
}

interface Subject {
  readonly player: { readonly reached: readonly Position[] };
  /** Plays the start of the program, if no other check has. */
  readonly setUp: () => Promise<unknown>;
}

/** Looks back over every position that the other checks reached. */
export const RUNS: Check<Subject> = {
  id: 'runs',
  label: 'Runs without an error',
  parts: [
    {
      id: 'whole',
      looksAt: 'findings',
      async judge({ setUp, player }, others) {
        await setUp();
        return judgeErrors(player.reached, others);
      },
    },
  ],
};
