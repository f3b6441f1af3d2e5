import { failed, PASS, unchecked, worstOf, type Finding } from '../../../checker/finding.ts';
import { CAPITAL_DIFFERS } from '../mistakes/guesses.ts';
import { evidenceOf, hasRightMask, unbroken } from '../play/game.ts';
import { saysSomethingNew } from '../play/replies.ts';
import type { Table } from '../play/table.ts';

/** Plays a game with capitals and its twin in small letters. Any other fault is in both. */
async function compareTwins(table: Table, guesses: readonly string[]): Promise<Finding> {
  const small = guesses.map((guess) => guess.toLowerCase());
  const [game, twin] = await Promise.all([table.play(guesses), table.play(small)]);
  const hasMasks = twin.turns.some(hasRightMask);
  const wrongTurn = game.turns.find((turn, index) => {
    const twinTurn = twin.turns[index];
    if (!twinTurn || (game.error && turn === game.turns.at(-1))) return false;
    if (hasRightMask(twinTurn) && !hasRightMask(turn)) return true;
    // A program may remark on a capital, so replies are compared only where no mask can tell.
    const isRepeat = small.indexOf(turn.typed.toLowerCase()) < index;
    return (isRepeat || !hasMasks) && saysSomethingNew(twinTurn, [turn]);
  });
  // An error that both games meet on the same turn has nothing to do with capitals.
  const isEndSame = game.status === twin.status && game.turns.length === twin.turns.length;
  if (!wrongTurn && !isEndSame) [game, twin].forEach(unbroken);
  if (wrongTurn || !isEndSame) {
    const expected = 'This game should go exactly as it does when every guess is a small letter.';
    return failed(CAPITAL_DIFFERS, expected, evidenceOf(game, wrongTurn));
  }
  const [first, ...later] = twin.turns;
  const reacts = hasMasks || later.some((turn) => first && saysSomethingNew(turn, [first]));
  return reacts ? PASS : unchecked('The game does nothing with a guess yet.');
}

export async function judgeLetterCase(table: Table): Promise<Finding> {
  const [hit, nextHit] = table.hits;
  const [miss, ...misses] = table.misses;
  const big = (guess: string): string => (/[a-z]/.test(guess) ? guess.toUpperCase() : guess);
  const findings = await Promise.all([
    compareTwins(table, [big(hit), hit, nextHit, big(nextHit), big(miss), miss, ...misses]),
    // After a refusal the guess may be read by a second `input()`.
    compareTwins(table, [hit, '7', ...table.hits.slice(1).map(big)]),
  ]);
  return worstOf(findings) ?? PASS;
}
