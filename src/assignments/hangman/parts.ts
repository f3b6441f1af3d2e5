// Turns judges into the parts that hangman.ts lists.
import type { Part } from '../../checker/assignment.ts';
import { findingOf, type Finding } from '../../checker/finding.ts';
import { judgeRuns } from '../play/runs.ts';
import type { SeededGame } from '../play/seeded-game.ts';
import { judgeWordVaries } from './judges/new-word.ts';
import type { Subject } from './subject.ts';

/** Until these pass, no guess reaches the word. */
export const PLAYABLE = ['choose-word.guessable', 'repeated-guess.new-letter'];
export const DISPLAY = 'display-word.function';

type Judge = (seeded: SeededGame, subject: Subject) => Promise<Finding | null>;

export function playing(id: string, play: Judge, ...symptomOf: string[]): Part<Subject> {
  const judge = async (subject: Subject): Promise<Finding | null> =>
    play(await subject.seededGame(), subject);
  return { id, needs: PLAYABLE, symptomOf, judge };
}

export function judgeErrors(
  { runner, autoplayer }: Subject,
  findings: readonly Finding[],
): Finding {
  const found = judgeRuns(runner, [...autoplayer.games], findings);
  if (found.verdict !== 'fail' || found.fault?.mistake.id !== 'global-assigned') return found;
  // The lesson that first changes `attempts` teaches `global`.
  const cure = found.fault.evidence.error?.message.includes("'attempts'") ? 'miss.cost' : null;
  return { ...found, fault: { ...found.fault, mistake: { ...found.fault.mistake, cure } } };
}

/** A half-built game gets this row only for an error that no other row explains. */
export function judgeErrorsSoFar(subject: Subject, findings: readonly Finding[]): Finding | null {
  const found = judgeErrors(subject, findings);
  return found.verdict === 'fail' && found.fault ? found : null;
}

/** Unless `playOnly`, the function's own part has the say wherever play cannot tell. */
export async function judgeVaries(subject: Subject): Promise<Finding | null> {
  const found = await findingOf(() => judgeWordVaries(subject));
  return subject.playOnly || found?.verdict === 'fail' ? found : null;
}

/** Judged last, and only when a first game has gone right. */
export function secondGame(play: Judge): Part<Subject> {
  async function judge(subject: Subject, findings: readonly Finding[]): Promise<Finding | null> {
    const isInDoubt = (found: Finding): boolean =>
      found.verdict === 'fail' && !found.fault?.mistake.sparesPlay;
    if (findings.some(isInDoubt)) return null;
    const found = await findingOf(async () => play(await subject.seededGame(), subject));
    return found?.verdict === 'unchecked' ? null : found;
  }
  return { id: 'second-game', looksBack: true, isOptional: true, judge };
}
