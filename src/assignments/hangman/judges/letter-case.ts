import { failed, PASS, unchecked, worstOf, type Finding } from '../../../checker/finding.ts';
import { evidenceOf } from '../../play/game.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { saysSomethingNew } from '../../shared/replies.ts';
import { spareHit, type SeededGame } from '../../play/seeded-game.ts';
import { CAPITAL_DIFFERS } from '../mistakes/guesses.ts';

/** Plays a game with capitals and its twin in small letters. Any other fault is in both. */
async function compareTwins(seeded: SeededGame, guesses: readonly string[]): Promise<Finding> {
  const small = guesses.map((guess) => guess.toLowerCase());
  const [game, twin] = await Promise.all([seeded.play(guesses), seeded.play(small)]);
  const hasMasks = twin.exchanges.some(hasRightMask);
  const wrongExchange = game.exchanges.find((exchange, index) => {
    const twinExchange = twin.exchanges[index];
    if (!twinExchange || (game.error && exchange === game.exchanges.at(-1))) return false;
    if (hasRightMask(twinExchange) && !hasRightMask(exchange)) return true;
    // A program may remark on a capital, so replies are compared only where no mask can tell.
    const isRepeat = small.indexOf(exchange.typed.toLowerCase()) < index;
    return (isRepeat || !hasMasks) && saysSomethingNew(twinExchange, [exchange]);
  });
  // An error that both games meet on the same exchange has nothing to do with capitals.
  const isEndSame = game.status === twin.status && game.exchanges.length === twin.exchanges.length;
  if (!wrongExchange && !isEndSame) [game, twin].forEach(unbroken);
  if (wrongExchange || !isEndSame) {
    const expected = 'This game should go exactly as it does when every guess is a small letter.';
    return failed(CAPITAL_DIFFERS, expected, evidenceOf(game, wrongExchange));
  }
  const [first, ...later] = twin.exchanges;
  const reacts = hasMasks || later.some((exchange) => first && saysSomethingNew(exchange, [first]));
  return reacts ? PASS : unchecked('The game does nothing with a guess yet.');
}

export async function judgeLetterCase(seeded: SeededGame): Promise<Finding> {
  const [hit] = seeded.hits;
  const again = spareHit(seeded);
  const [miss, ...misses] = seeded.misses;
  const big = (guess: string): string => (/[a-z]/.test(guess) ? guess.toUpperCase() : guess);
  const findings = await Promise.all([
    compareTwins(seeded, [big(hit), hit, ...again, ...again.map(big), big(miss), miss, ...misses]),
    // After a refusal the guess may be read by a second `input()`.
    compareTwins(seeded, [hit, '7', ...seeded.hits.slice(1).map(big)]),
  ]);
  return worstOf(findings) ?? PASS;
}
