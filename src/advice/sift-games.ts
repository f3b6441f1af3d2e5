// Sifts edits by replaying games. Only a check knows what is right, so this looks for any change.
import type { Assignment } from '../checker/assignment.ts';
import type { Fault } from '../checker/report.ts';
import { lineAt } from '../python/program.ts';
import type { Program, RunResult } from '../python/protocol.ts';
import { eventsOf, printedText } from '../python/transcript.ts';
import { breakdownIn, breaksLater } from './breakdown.ts';
import { programAfter, type Chain } from './chain.ts';
import { startOfTurn, stepsOfTurn } from './failing-turn.ts';
import type { Attempt, Lead, Sieve } from './sieve.ts';
import type { Trials } from './trials.ts';
import { behaviourOf, covers, findWitnesses } from './witnesses.ts';

/** Added to the cost of an edit that changes turns which were right, or not the failing game. */
const OFF_TARGET = 0.6;
/** More after an error, which an edit can hide by stopping something that worked. */
const OFF_TARGET_OF_AN_ERROR = 1.8;
/** More than a name and a menu take, so this many before the failing game were a game too. */
const MANY_ANSWERS = 10;
/** An edit that leaves the failing game as it was is dropped, unless it is this likely. */
const MOST_FOR_NO_CHANGE = 1.3;
/** Added for each `print` or `input` that the edited program no longer reaches. */
const SILENCED = 0.4;

function countVoices(results: readonly RunResult[]): number {
  return new Set(results.flatMap(eventsOf).map(({ place }) => place?.line)).size;
}

const WORD_LIST = /'\p{L}{3,}', '\p{L}{3,}'/u;

/** The code of each line that printed, and whether it printed a list of words. */
function listings(program: Program, result: RunResult): Map<string, boolean> {
  return new Map(
    result.events.flatMap((event) =>
      event.kind === 'output' && event.place
        ? [[lineAt(program, event.place), WORD_LIST.test(event.text)] as const]
        : [],
    ),
  );
}

export async function gameSieve(
  trials: Trials,
  base: Chain,
  fault: Fault,
  assignment: Assignment,
): Promise<Sieve | undefined> {
  const witnesses = await findWitnesses(trials, assignment, base, fault);
  const [failing, ...others] = witnesses;
  if (!failing) return undefined;
  for (const { result } of witnesses) trials.allowFor(result);
  const replay = { ...failing.script, ...fault.evidence.replay, trace: true };
  const [[traced] = []] = await trials.run([base], [replay]);
  if (!traced?.trace) return undefined;

  const rightSoFar = startOfTurn(traced, fault.evidence);
  const opening = printedText(failing.result.events.slice(0, rightSoFar));
  const original = witnesses.map(({ result }) => behaviourOf(result));
  const voices = countVoices(witnesses.map(({ result }) => result));

  const listed = listings(programAfter(trials.program, base), failing.result);
  // A message that now shows a list of words has been spoilt, whatever else the edit cures.
  const spoilsMessage = (chain: Chain, result: RunResult): boolean =>
    WORD_LIST.test(printedText(result.events)) &&
    [...listings(programAfter(trials.program, chain), result)].some(
      ([line, isList]) => isList && listed.get(line) === false,
    );

  // An earlier game that was right must stay as it was.
  const asked = failing.result.events
    .slice(0, rightSoFar)
    .flatMap(({ kind }, index) => (kind === 'input' ? index : []));
  const before = asked.length - (fault.evidence.game?.guesses.length ?? asked.length);
  const kept = before > MANY_ANSWERS ? asked[before - 1] : 0;
  const earlierGame = printedText(failing.result.events.slice(0, kept));

  const isPastError = breakdownIn(failing.result)?.kind === 'error';
  const offTarget = isPastError ? OFF_TARGET_OF_AN_ERROR : OFF_TARGET;

  const sift = async (attempts: readonly Attempt[]): Promise<Lead[]> => {
    const firsts = await trials.run(
      attempts.map(({ chain }) => chain),
      [failing.script],
    );
    const survivors = attempts.flatMap((attempt, index) => {
      const result = firsts[index]?.[0];
      if (!result || (breakdownIn(result) && !breaksLater(failing.result, result))) return [];
      if (spoilsMessage(attempt.chain, result)) return [];
      if (!printedText(result.events).startsWith(earlierGame)) return [];
      const isChanged = behaviourOf(result) !== original[0];
      return isChanged || attempt.edit.cost <= MOST_FOR_NO_CHANGE ? [{ ...attempt, result }] : [];
    });
    const rest = await trials.run(
      survivors.map(({ chain }) => chain),
      others.map(({ script }) => script),
    );
    return survivors.flatMap(({ chain, edit, result }, index): Lead[] => {
      const results = rest[index] ?? [];
      const breaksOther = others.some(
        (other, at) => !breakdownIn(other.result) && results[at] && breakdownIn(results[at]),
      );
      const behaviours = [result, ...results].map(behaviourOf);
      const behaviour = behaviours.join();
      if (breaksOther || behaviour === original.join()) return [];
      const isOnTarget = behaviours[0] !== original[0] && behaviours[0]?.startsWith(opening);
      const silenced = Math.max(voices - countVoices([result, ...results]), 0);
      const cost = edit.cost + (isOnTarget ? 0 : offTarget) + silenced * SILENCED;
      return [{ chain, edit, cost, behaviour, mayCure: true, isPastError }];
    });
  };

  return {
    fault,
    traced,
    turn: stepsOfTurn(traced, rightSoFar),
    wanted: [],
    sift,
    shows: ({ evidence }) => witnesses.some((witness) => covers(witness, evidence.replay)),
  };
}
