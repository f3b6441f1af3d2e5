// The score of one turn. Two turns that differ in one thing show which numbers follow that thing.
import { PASS, type Finding } from '../../../checker/finding.ts';
import { alphabetOf } from '../../../engine/letters.ts';
import { hasOtherScore, numbersBeyond, numbersShown } from '../../conversation/numbers.ts';
import * as say from '../mistakes.ts';
import { faultAt, letter, LETTERS, turnMoves, WRONG_WORDS, type At } from '../moves.ts';
import type { ReadyTurn } from '../subject.ts';

const SCORE = 5;
const OTHER_SCORE = 8;
const TWO_WRONG = WRONG_WORDS.slice(0, 2);

function won(turn: ReadyTurn, letterCount: number, wrong: readonly string[] = []): Promise<At> {
  return turn.reach(turnMoves(turn.answers, letterCount, [...wrong, turn.word]));
}

export async function judgeScore(turn: ReadyTurn): Promise<Finding> {
  const [other, ...turns] = await Promise.all([
    won(turn, OTHER_SCORE),
    won(turn, SCORE),
    won(turn, SCORE, TWO_WRONG),
  ]);
  const at = turns.find(
    (each) =>
      !numbersBeyond(each.text, other.text).includes(SCORE) ||
      hasOtherScore(each.text, other.text, SCORE),
  );
  return at ? faultAt(turn, at, say.SCORE_WRONG, say.EXPECTED.score(SCORE)) : PASS;
}

export async function judgeRefusalsFree(turn: ReadyTurn): Promise<Finding> {
  const refused = ['7', 'ab', '', ...LETTERS.slice(0, 1)].map(letter);
  const moves = turnMoves(turn.answers, SCORE, [turn.word]).toSpliced(2, 0, ...refused);
  const [plain, at] = await Promise.all([won(turn, SCORE), turn.reach(moves)]);
  const isFree = !numbersBeyond(plain.text, at.text).includes(SCORE);
  return isFree ? PASS : faultAt(turn, at, say.REFUSAL_COUNTED, say.EXPECTED.score(SCORE));
}

export async function judgeWordGuesses(turn: ReadyTurn): Promise<Finding> {
  const [plain, at] = await Promise.all([won(turn, SCORE), won(turn, SCORE, TWO_WRONG)]);
  const extra = numbersBeyond(at.text, plain.text);
  const countsWrongOnes =
    extra.includes(TWO_WRONG.length) && /wrong|incorrect|miss|fail/i.test(at.text);
  if (extra.includes(TWO_WRONG.length + 1) || countsWrongOnes || /third|3rd/i.test(at.text))
    return PASS;
  return faultAt(turn, at, say.WORD_GUESSES_WRONG, say.EXPECTED.wordGuesses(TWO_WRONG.length + 1));
}

export async function judgeLostScore(turn: ReadyTurn): Promise<Finding> {
  const score = alphabetOf([]).length;
  const [plain, at] = await Promise.all([
    won(turn, OTHER_SCORE),
    turn.reach(turnMoves(turn.answers, WRONG_WORDS.length, WRONG_WORDS)),
  ]);
  if (numbersShown(at.text).includes(score) && !hasOtherScore(at.text, plain.text, score))
    return PASS;
  return faultAt(turn, at, say.LOST_SCORE_WRONG, say.EXPECTED.lostScore(score));
}
