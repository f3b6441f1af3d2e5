// A refused guess is free: the game goes on exactly as if it had not been made.
import { PASS, type Finding, type Mistake } from '../../../checker/finding.ts';
import { missesLeft, statusOf } from '../../../engine/round.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { CAPITAL_DIFFERS } from '../../shared/mistakes.ts';
import { numbersShown, shapeOf } from '../../shared/numbers.ts';
import { newMessages, saysAll } from '../../shared/replies.ts';
import { faultAt, midGame, type RevealGame, type Step } from '../game.ts';
import * as say from '../mistakes.ts';
import { mixedGuesses, showsMissesLeft, sortedLists } from './display.ts';

/** Whether a reply has all that only a hit gets in the `mixedGuesses`, or all that only a miss gets. */
function soundsPlayed(step: Step, [first, miss, hit]: readonly Step[]): boolean {
  if (!first || !miss || !hit || missesLeft(hit.round) !== missesLeft(miss.round)) return false;
  return saysAll(step, newMessages(hit, [miss])) || saysAll(step, newMessages(miss, [first, hit]));
}

function isSameTurn(step: Step, plain: Step): boolean {
  if (step.at.next !== plain.at.next) return false;
  if (plain.at.next !== 'guess' || statusOf(plain.round) !== 'playing') return true;
  return !showsMissesLeft(plain) || showsMissesLeft(step);
}

async function judgeRefused(
  game: RevealGame,
  refusedAfter: (made: readonly string[]) => string[],
  mistake: Mistake,
): Promise<Finding> {
  const guesses = mixedGuesses(game);
  const plain = await game.play(guesses);
  const made = guesses.slice(0, midGame(plain.slice(0, 2)).length);
  const refused = refusedAfter(made);
  const steps = (await game.play([...made, ...refused, ...guesses.slice(made.length)])).slice(
    made.length,
  );

  for (const step of steps.slice(0, refused.length)) {
    if (step.at.next !== 'guess' || soundsPlayed(step, plain))
      return faultAt(step, mistake, say.EXPECTED.refused);
  }
  const listed = (step: Step): string => sortedLists(step)?.map(shapeOf).join() ?? '';
  const changed = steps.slice(refused.length).find((step, index) => {
    const twin = plain[made.length + index];
    if (!twin) return false;
    [step.at, twin.at].forEach(unbroken);
    return (
      !isSameTurn(step, twin) ||
      (index === 0 && listed(twin) !== '' && listed(step) !== listed(twin))
    );
  });
  return changed ? faultAt(changed, mistake, say.EXPECTED.unchanged) : PASS;
}

export function judgeInvalid(game: RevealGame): Promise<Finding> {
  const refused = ['7', '', [...game.word].slice(-2).join(''), '#', 'zq', 'ab', ' '];
  return judgeRefused(game, () => refused, say.INVALID_PLAYED);
}

export function judgeRepeated(game: RevealGame): Promise<Finding> {
  return judgeRefused(game, (made) => [...made.toReversed(), ...made], say.REPEAT_PLAYED);
}

/** A capital may be played or refused, but must not count as a miss. */
export async function judgeCapital(game: RevealGame): Promise<Finding> {
  const guesses = mixedGuesses(game);
  const plain = await game.play(guesses);
  const capital = guesses[0]?.toUpperCase() ?? '';
  const [step] = await game.play([capital]);
  unbroken(step?.at);
  if (!step || hasRightMask(step)) return PASS;
  const costs =
    numbersShown(step.text).includes(game.missesAllowed - 1) &&
    !numbersShown(plain[0]?.text ?? '').includes(game.missesAllowed - 1);
  return soundsPlayed(step, plain) || costs
    ? faultAt(step, CAPITAL_DIFFERS, say.EXPECTED.capital(capital))
    : PASS;
}
