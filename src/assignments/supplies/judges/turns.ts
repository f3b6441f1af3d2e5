// How one turn follows another.
import { failed, PASS, unchecked, worstOf, type Finding } from '../../../checker/finding.ts';
import { playerOf, totalsOf } from '../../../engine/match.ts';
import { turnStatus } from '../../../engine/turn.ts';
import { unbroken } from '../../shared/errors.ts';
import { numbersBeyond, numbersShown } from '../../shared/numbers.ts';
import { evidenceAt, lastTyped } from '../../conversation/position.ts';
import * as say from '../mistakes.ts';
import { faultAt, turnMoves, type Secret } from '../moves.ts';
import { readyTurn, type Subject } from '../subject.ts';
import { judgeCapital, judgeCounts } from './letters.ts';
import { judgeInvalid, judgeRepeated } from './refusals.ts';

const MOST_SEEDS = 12;

export async function judgeSecondTurn({ match }: Subject): Promise<Finding> {
  const [first] = (await match()).turns;
  if (!first) return unchecked('The checker could not play the first turn to its end.');
  if (unbroken(first.end).next === 'letter') return PASS;
  return faultAt(first, first.end, say.ONE_TURN_ONLY, say.EXPECTED.turnOf(playerOf(1)));
}

export async function judgeNewWords({ match, turnCount }: Subject): Promise<Finding> {
  const turns = (await match()).turns.slice(0, turnCount);
  const turn = turns.find(
    ({ word }, index) => turns.findIndex((other) => other.word === word) < index,
  );
  return turn ? faultAt(turn, turn.end, say.WORD_REPEATED, say.EXPECTED.unplayed(turn.word)) : PASS;
}

export async function judgeRandom(subject: Subject): Promise<Finding> {
  const turn = await subject.firstTurn();
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const start = await subject.conversation.start({ seed });
    if (!(await subject.winningWord(start, [turn.word]))) return PASS;
  }
  return faultAt(turn, turn.start, say.NOT_RANDOM, say.EXPECTED.random(turn.word));
}

export async function judgeAfresh({ match }: Subject): Promise<Finding> {
  const { turns, scores, broken } = await match();
  for (const [index, turn] of turns.entries()) {
    const score = scores[index] ?? 0;
    if (turn.end.error || turnStatus(turn.model) === 'lost') continue;
    if (numbersShown(turn.end.text).includes(score)) continue;
    return faultAt(turn, turn.end, say.NOT_AFRESH, say.EXPECTED.score(score));
  }
  if (!broken) return PASS;
  const { end, word } = broken;
  if (unbroken(end).moves.at(-1)?.kind === 'letter' && end.next === 'letter') {
    const expected = say.EXPECTED.accepted(lastTyped(end));
    return word
      ? faultAt(broken, end, say.NOT_AFRESH, expected)
      : failed(say.NOT_AFRESH, expected, evidenceAt(end));
  }
  if (!word) return unchecked("The checker could not find out a later turn's word.");
  return faultAt(broken, end, say.NOT_AFRESH, say.EXPECTED.stillPlaying(word));
}

/** A program may have a copy of its code for each player, and a fault in the second copy alone. */
export async function judgeSecondCopy({ match, conversation, answers }: Subject): Promise<Finding> {
  const [first, second] = (await match()).turns;
  const askedAt = ({ start }: Secret): string =>
    JSON.stringify(start.run.events[start.to - 1]?.place);
  if (!first || !second || askedAt(first) === askedAt(second)) return PASS;
  const turn = readyTurn(conversation, second, await answers());
  const judges = [judgeCounts, judgeInvalid, judgeRepeated, judgeCapital];
  return worstOf(await Promise.all(judges.map((judge) => judge(turn)))) ?? PASS;
}

/** The second turn again, after a first with fewer word guesses. */
export async function judgeWordGuessesAfresh(subject: Subject): Promise<Finding> {
  const [first, second] = (await subject.match()).turns;
  if (!first || !second) return PASS;
  const { answers, play } = await subject.firstTurn();
  const quick = turnMoves(answers, first.model.guessedLetters.length, [first.word]);
  const other = (await play([...quick, ...second.end.moves.slice(first.end.moves.length)])).at(-1);
  const count = second.model.guessedWords.length;
  const sum = first.model.guessedWords.length + count;
  if (!numbersBeyond(second.end.text, unbroken(other).text).includes(sum)) return PASS;
  return faultAt(second, second.end, say.NOT_AFRESH, say.EXPECTED.wordGuesses(count));
}

/** A total may wait until both players have had their turn. */
export async function judgeTotals({ match, turnCount }: Subject): Promise<Finding> {
  const { turns, scores } = await match();
  if (turns.length < 2) return unchecked('A total needs a match of more than one turn.');
  for (const [index, turn] of turns.slice(0, turnCount).entries()) {
    const player = playerOf(index);
    const total = totalsOf(scores.slice(0, index + 1))[player];
    const ends = turns.slice(index, index + (player === 1 ? 2 : 1)).map(({ end }) => end);
    if (ends.some(({ text, error }) => error ?? numbersShown(text).includes(total))) continue;
    const own = scores.slice(0, index + 1).filter((_, each) => playerOf(each) === player);
    return faultAt(turn, turn.end, say.TOTAL_WRONG, say.EXPECTED.total(player, own, total));
  }
  return PASS;
}
