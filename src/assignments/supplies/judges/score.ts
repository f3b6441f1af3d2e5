// The score of one turn. Two turns that differ in one thing show which numbers follow that thing.
import { failed, PASS, type Finding } from '../../../checker/finding.ts';
import { alphabetOf } from '../../../engine/letters.ts';
import { evidenceAt } from '../../player/position.ts';
import { linesOf } from '../../reading/masks.ts';
import { hasOtherScore, numbersBeyond, numbersShown } from '../../reading/numbers.ts';
import * as say from '../mistakes.ts';
import { letter, LETTERS, turnMoves, WRONG_WORDS, type At, type ReadyTurn } from '../moves.ts';
import type { Subject } from '../subject.ts';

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
  return at ? failed(say.SCORE_WRONG, evidenceAt(at), { wanted: SCORE }) : PASS;
}

export async function judgeRefusalsFree(turn: ReadyTurn): Promise<Finding> {
  const refused = ['7', 'ab', '', ...LETTERS.slice(0, 1)].map(letter);
  const moves = turnMoves(turn.answers, SCORE, [turn.word]);
  // After one letter and after three, since a count that is set to 1 would pass the first.
  const [plain, ...turns] = await Promise.all([
    won(turn, SCORE),
    ...[2, 6].map((place) => turn.reach(moves.toSpliced(place, 0, ...refused))),
  ]);
  const at = turns.find(({ text }) => numbersBeyond(plain.text, text).includes(SCORE));
  return at ? failed(say.REFUSAL_COUNTED, evidenceAt(at), { wanted: SCORE }) : PASS;
}

/** The count of word guesses need not be shown, but one that is plainly shown must be right. */
export async function judgeWordGuesses(turn: ReadyTurn): Promise<Finding> {
  const count = TWO_WRONG.length + 1;
  const [plain, at] = await Promise.all([won(turn, SCORE), won(turn, SCORE, TWO_WRONG)]);
  const isShown = linesOf(at.text).some(
    (line) =>
      /\d word guess|word guesses\W+\d/.test(line) &&
      !/left|remain|wrong|incorrect|have|get|up to|allow/.test(line),
  );
  if (!isShown || numbersBeyond(at.text, plain.text).includes(count)) return PASS;
  return failed(say.WORD_GUESSES_WRONG, evidenceAt(at), { wanted: count });
}

/** A note for a game that never says how many word guesses a word took. */
export async function noteOnWordGuesses(turn: ReadyTurn): Promise<string[]> {
  const [plain, at] = await Promise.all([won(turn, SCORE), won(turn, SCORE, TWO_WRONG)]);
  return numbersBeyond(at.text, plain.text).length === 0 ? [say.WORD_GUESSES_UNSAID] : [];
}

export async function judgeLostScore(turn: ReadyTurn, { settings }: Subject): Promise<Finding> {
  const score = alphabetOf(settings.supplies.bank).length;
  const [plain, at] = await Promise.all([
    won(turn, OTHER_SCORE),
    turn.reach(turnMoves(turn.answers, WRONG_WORDS.length, WRONG_WORDS)),
  ]);
  if (numbersShown(at.text).includes(score) && !hasOtherScore(at.text, plain.text, score))
    return PASS;
  return failed(say.LOST_SCORE_WRONG, evidenceAt(at), { wanted: score });
}
