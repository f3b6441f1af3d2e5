// How one turn follows another.
import { failed, judgeEach, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { playerOf, totalsOf } from '../../../engine/match.ts';
import { turnStatus } from '../../../engine/turn.ts';
import { evidenceAt, lastTyped, unbroken } from '../../player/position.ts';
import { numbersBeyond, numbersShown } from '../../reading/numbers.ts';
import { judgeCapitalNoMiss } from '../../rules/letter-case.ts';
import { judgeInvalid, judgeRepeats } from '../../rules/refusals.ts';
import { matchOf, type PlayedTurn } from '../match.ts';
import * as say from '../mistakes.ts';
import { readyTurn, turnMoves } from '../moves.ts';
import type { Subject } from '../subject.ts';
import { judgeCounts, judgeCountsTold } from './letters.ts';

const MOST_SEEDS = 12;

export async function judgeSecondTurn(subject: Subject): Promise<Finding> {
  const [first] = (await matchOf(subject)).turns;
  if (!first) return unchecked('The checker could not play the first turn to its end.');
  if (unbroken(first.end).next === 'letter') return PASS;
  return failed(say.ONE_TURN_ONLY, evidenceAt(first.end));
}

export async function judgeNewWords(subject: Subject): Promise<Finding> {
  const turns = (await matchOf(subject)).turns.slice(0, subject.turnCount);
  const turn = turns.find(
    ({ word }, index) => turns.findIndex((other) => other.word === word) < index,
  );
  return turn ? failed(say.WORD_REPEATED, evidenceAt(turn.end)) : PASS;
}

export async function judgeRandom(subject: Subject): Promise<Finding> {
  const turn = await subject.firstTurn();
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const start = await subject.player.start({ seed });
    if (!(await subject.winningWord(start, [turn.word]))) return PASS;
  }
  return failed(say.NOT_RANDOM, evidenceAt(turn.start));
}

export async function judgeAfresh(subject: Subject): Promise<Finding> {
  const { turns, scores, broken } = await matchOf(subject);
  for (const [index, turn] of turns.entries()) {
    const score = scores[index] ?? 0;
    if (turn.end.error || turnStatus(turn.model) === 'lost') continue;
    if (numbersShown(turn.end.text).includes(score)) continue;
    return failed({ ...say.SCORE_WRONG, ...say.NOT_AFRESH }, evidenceAt(turn.end), {
      wanted: score,
    });
  }
  if (!broken) return PASS;
  if (unbroken(broken).moves.at(-1)?.kind === 'letter' && broken.next === 'letter')
    return failed({ ...say.LETTER_REFUSED, ...say.NOT_AFRESH }, evidenceAt(broken), {
      letter: lastTyped(broken),
    });
  if (!broken.secret) return unchecked("The checker could not find out a later turn's word.");
  return failed({ ...say.TURN_ENDS_EARLY, ...say.NOT_AFRESH }, evidenceAt(broken));
}

/**
 * Later turns count letters too. A program may also have a copy of its code for each player, and a
 * fault in the second copy alone.
 */
export async function judgeSecondCopy(subject: Subject): Promise<Finding> {
  const { turns } = await matchOf(subject);
  const [first, second] = turns;
  const askedAt = ({ start }: PlayedTurn): string =>
    JSON.stringify(start.run.events[start.to - 1]?.place);
  const told = judgeCountsTold(turns);
  if (told !== PASS || !first || !second || askedAt(first) === askedAt(second)) return told;
  const turn = readyTurn(subject.player, second.start, second.word, await subject.answers());
  const rules = [judgeInvalid, judgeRepeats, judgeCapitalNoMiss].map(
    (rule) => () => rule(turn.game),
  );
  return judgeEach([() => judgeCounts(turn), ...rules], (judge) => judge());
}

/** The second turn again, after a first with fewer word guesses. */
export async function judgeWordGuessesAfresh(subject: Subject): Promise<Finding> {
  const [first, second] = (await matchOf(subject)).turns;
  if (!first || !second) return PASS;
  const { answers, play } = await subject.firstTurn();
  const quick = turnMoves(answers, first.model.guessedLetters.length, [first.word]);
  const other = (await play([...quick, ...second.end.moves.slice(first.end.moves.length)])).at(-1);
  const count = second.model.guessedWords.length;
  const sum = first.model.guessedWords.length + count;
  if (!numbersBeyond(second.end.text, unbroken(other).text).includes(sum)) return PASS;
  return failed({ ...say.WORD_GUESSES_WRONG, ...say.NOT_AFRESH }, evidenceAt(second.end), {
    wanted: count,
  });
}

/** A total may wait until both players have had their turn. */
export async function judgeTotals(subject: Subject): Promise<Finding> {
  const { turns, scores } = await matchOf(subject);
  if (turns.length < 2) return unchecked('A total needs a match of more than one turn.');
  for (const [index, turn] of turns.slice(0, subject.turnCount).entries()) {
    const player = playerOf(index);
    const total = totalsOf(scores.slice(0, index + 1))[player];
    const ends = turns.slice(index, index + (player === 1 ? 2 : 1)).map(({ end }) => end);
    if (ends.some(({ text, error }) => error ?? numbersShown(text).includes(total))) continue;
    const own = scores.slice(0, index + 1).filter((_, each) => playerOf(each) === player);
    return failed(say.TOTAL_WRONG, evidenceAt(turn.end), { wanted: total, player, scores: own });
  }
  return PASS;
}
