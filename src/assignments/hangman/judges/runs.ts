import type { PythonError } from '../../../python/protocol.ts';
import type { Exam } from '../exam.ts';
import {
  failed,
  isMistake,
  mistakeBehind,
  PASS,
  unchecked,
  type Finding,
  type Mistake,
} from '../../../checker/finding.ts';
import { NEVER_ASKS } from '../mistakes/endings.ts';
import * as functions from '../mistakes/functions.ts';
import { GLOBAL_ASSIGNED } from '../mistakes/guesses.ts';
import { evidenceOf } from '../play/game.ts';

/** The errors that a faulty function causes where its result is used. */
const KNOCK_ON: readonly (readonly [Mistake, RegExp])[] = [
  [functions.CHOOSE_MISSING, /choose_word/],
  [functions.CHOOSE_RETURNS_NONE, /NoneType/],
  [functions.CHOOSE_WORD_ALONE, /unpack/],
  [functions.CHOOSE_MISSHAPEN, /unpack|'(list|set)' object/],
  [functions.DISPLAY_MISSING, /display_word/],
  [functions.DISPLAY_RETURNS_NONE, /NoneType|can only join/],
  [functions.DISPLAY_PRINTS, /NoneType|can only join/],
  [functions.DISPLAY_NOT_STRING, /"list"|'list'/],
];

function explains(finding: Finding, error: PythonError): boolean {
  const known = finding.verdict === 'fail' ? finding.fault?.evidence.error : undefined;
  if (known?.type === error.type && known.place?.line === error.place?.line) return true;
  return KNOCK_ON.some(
    ([mistake, message]) => isMistake(finding, mistake) && message.test(error.message),
  );
}

function isGlobalAssigned(error: PythonError, source: string): boolean {
  const name = /variable '(\w+)'/.exec(error.message)?.[1];
  return error.type === 'UnboundLocalError' && new RegExp(`^${name}\\s*[=:]`, 'm').test(source);
}

/** Looks back over every game that the other judges played. */
export function judgeRuns({ player, starts, source }: Exam, others: readonly Finding[]): Finding {
  const broken = [...player.games].filter(({ error }) => error);
  const [game] = broken
    .filter(({ error }) => error && !others.some((finding) => explains(finding, error)))
    .sort((a, b) => a.turns.length - b.turns.length);
  if (game?.error) {
    const { error } = game;
    const mistake = isGlobalAssigned(error, source) ? GLOBAL_ASSIGNED : mistakeBehind(error);
    return failed(mistake, 'The program should run without an error.', evidenceOf(game));
  }
  if (broken.length > 0) return { verdict: 'fail', fault: null };
  if ([...player.games].some(({ turns }) => turns.length > 0)) return PASS;
  const asks = starts.some(({ run }) => run.events.some(({ kind }) => kind === 'input'));
  if (asks) return unchecked('No game could be played.');
  return failed(
    NEVER_ASKS,
    'The program should ask the player for a letter.',
    evidenceOf(starts[0]),
  );
}
