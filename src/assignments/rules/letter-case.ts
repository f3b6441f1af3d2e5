// A capital is played as its small letter.
import { failed, PASS, unchecked, type Finding } from '../../checker/finding.ts';
import { isLetter } from '../../engine/letters.ts';
import {
  everyKindOfGuess,
  exchangeOf,
  mixedGuesses,
  spareHit,
  type Game,
  type ReadyGame,
} from '../player/game.ts';
import { evidenceAt, unbroken } from '../player/position.ts';
import { hasRightMask, isSameReply, saysSomethingNew } from '../reading/messages.ts';
import { CAPITAL_DIFFERS } from './mistakes.ts';
import { soundsPlayed, type Refusing } from './refusals.ts';

const big = (guess: string): string => (/[a-z]/.test(guess) ? guess.toUpperCase() : guess);

/** Plays a game with capitals and its twin in small letters. Any other fault is in both. */
async function compareTwins(game: Game, guesses: readonly string[]): Promise<Finding> {
  const small = guesses.map((guess) => guess.toLowerCase());
  const [played, twin] = await Promise.all([game.play(guesses), game.play(small)]);
  const hasMasks = twin.exchanges.some(hasRightMask);
  const wrong = played.exchanges.find((exchange, index) => {
    const other = twin.exchanges[index];
    if (!other || exchange.error) return false;
    if (hasRightMask(other) && !hasRightMask(exchange)) return true;
    // A program may remark on a capital, so replies are compared only where no mask can tell.
    const isRepeat = small.indexOf(exchange.typed.toLowerCase()) < index;
    return (isRepeat || !hasMasks) && saysSomethingNew(other, [exchange]);
  });
  // An error that both games meet on the same exchange has nothing to do with capitals.
  const endsAlike =
    played.last.next === twin.last.next && played.exchanges.length === twin.exchanges.length;
  if (!wrong && !endsAlike) [played, twin].forEach(unbroken);
  if (wrong || !endsAlike) return failed(CAPITAL_DIFFERS, evidenceAt(wrong ?? played.last));
  const [first, ...later] = twin.exchanges.filter(({ typed }) => isLetter(typed));
  const reacts = hasMasks || later.some((exchange) => first && saysSomethingNew(exchange, [first]));
  return reacts ? PASS : unchecked('The game does nothing with a guess yet.');
}

/** Every capital is played: as a hit, as a miss, as a repeat, and after a refusal. */
export async function judgeCapitalsPlayed(game: ReadyGame): Promise<Finding> {
  const [hit, ...others] = game.hits;
  const [again] = spareHit(game);
  // The first hit and the first miss are capitals, and so is the repeat of the second hit.
  const isBig = (guess: string, index: number, all: string[]): boolean =>
    guess === again
      ? all.indexOf(guess) < index
      : [hit, game.misses[0]].includes(guess) && all.indexOf(guess) === index;
  const [whole, afterRefusal] = await Promise.all([
    compareTwins(
      game,
      everyKindOfGuess(game).map((guess, index, all) =>
        isBig(guess, index, all) ? big(guess) : guess,
      ),
    ),
    // After a refusal the guess may be read by a second `input()`.
    compareTwins(game, [hit, '7', ...others.map(big)]),
  ]);
  return whole.verdict !== 'fail' && afterRefusal.verdict === 'fail' ? afterRefusal : whole;
}

/** For a game that may refuse a capital, but must not call it a miss. */
export async function judgeCapitalNoMiss(
  game: ReadyGame,
  { agrees, maySayNothing }: Refusing = {},
): Promise<Finding> {
  const [hit] = game.hits;
  const [played, plain] = await Promise.all([
    game.play([big(hit), hit]),
    game.play(mixedGuesses(game)),
  ]);
  const [capital, small] = [exchangeOf(played, 0), exchangeOf(plain, 0)];
  if (hasRightMask(capital) || isSameReply(capital, small)) return PASS;
  const after = played.exchanges[1];
  const isRefused =
    (maySayNothing || saysSomethingNew(capital, plain.exchanges.slice(1, 2))) &&
    !(await soundsPlayed(game, capital)) &&
    (!after || (agrees?.(after, small) ?? true));
  return isRefused ? PASS : failed(CAPITAL_DIFFERS, evidenceAt(capital));
}
