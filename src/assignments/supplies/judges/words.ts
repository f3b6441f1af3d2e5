// The offer to guess the word, and what right and wrong words do to the turn.
import { PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { alphabetOf } from '../../../engine/letters.ts';
import { WORD_GUESSES_ALLOWED } from '../../../engine/turn.ts';
import { lastTyped, type Move } from '../../conversation/position.ts';
import { unbroken } from '../../shared/errors.ts';
import { saysSomethingNew } from '../../shared/replies.ts';
import * as say from '../mistakes.ts';
import {
  declining,
  exchangeAt,
  faultAt,
  isSameReply,
  letter,
  offer,
  turnMoves,
  WRONG_WORDS,
  type At,
} from '../moves.ts';
import type { Kind } from '../questions.ts';
import type { ReadyTurn, Subject } from '../subject.ts';
import { hitAndMiss } from './letters.ts';

const NOT_YES = ['', 'maybe', 'you', 'e'];

export async function judgeOffered(turn: ReadyTurn): Promise<Finding> {
  for (const typed of hitAndMiss(turn)) {
    const at = await turn.reach([letter(typed)]);
    if (at.next === 'offer') continue;
    if (at.asides.length > 0)
      return unchecked('A question follows each letter, but it does not seem to take yes or no.');
    return faultAt(turn, at, say.NO_OFFER, say.EXPECTED.offer);
  }
  return PASS;
}

export async function judgeOnlyYes(turn: ReadyTurn): Promise<Finding> {
  const { yes = 'yes', no = 'no' } = turn.answers ?? {};
  const [hit] = hitAndMiss(turn);
  const accepted = await turn.reach([letter(hit), offer(yes)]);
  if (accepted.next !== 'word') return faultAt(turn, accepted, say.YES_IGNORED, say.EXPECTED.yes);
  // Many letters that are all misses, so that nothing but the answers can end the turn.
  const letters = alphabetOf([]).filter((each) => !turn.word.includes(each));
  const moves = letters.flatMap((each, index) => [letter(each), offer(NOT_YES[index - 1] ?? no)]);
  for (const at of await turn.play(moves)) {
    if (unbroken(at).next === (at.moves.at(-1)?.kind === 'letter' ? 'offer' : 'letter')) continue;
    if (at.moves.at(-1)?.kind === 'offer') return faultAt(turn, at, say.ONLY_YES, say.EXPECTED.no);
    return faultAt(turn, at, say.LETTER_REFUSED, say.EXPECTED.accepted(lastTyped(at)));
  }
  return PASS;
}

/** The reply to the word after these other words, and whether a wrong word gets another. */
async function tryAfter(
  turn: ReadyTurn,
  words: readonly string[],
): Promise<[At | undefined, boolean]> {
  const movesTo = (word: string): Move<Kind>[] =>
    turnMoves(turn.answers, words.length + 1, [...words, word]);
  const [right, wrong] = await Promise.all(
    [turn.word, 'violin'].map(
      async (word) => (await turn.play(movesTo(word)))[movesTo(word).length - 1],
    ),
  );
  return [
    right,
    right !== undefined && wrong !== undefined && !isSameReply(unbroken(right), unbroken(wrong)),
  ];
}

export async function judgeRightWord(turn: ReadyTurn): Promise<Finding> {
  const { word } = turn;
  const [at, wins] = await tryAfter(turn, []);
  return wins
    ? PASS
    : faultAt(turn, unbroken(at), say.RIGHT_WORD_IGNORED, say.EXPECTED.right(word));
}

export async function judgeTurnEnds(turn: ReadyTurn): Promise<Finding> {
  const { word } = turn;
  const [again, winsAgain] = await tryAfter(turn, [word]);
  return again && winsAgain
    ? faultAt(turn, again, say.WORD_STAYS, say.EXPECTED.newWord(word))
    : PASS;
}

/** A piece of the word, more than the word, and another word of the bank. */
export async function judgeNearWords(turn: ReadyTurn, { candidatesAt }: Subject): Promise<Finding> {
  const { word, answers } = turn;
  const other = (await candidatesAt(turn.start)).findLast((each) => each !== word);
  const guesses = [word.slice(0, -1), `${word}x`, ...(other ? [other] : [])];
  const [right, ...near] = await Promise.all(
    [word, ...guesses].map((guess) => turn.reach(turnMoves(answers, 1, [guess]))),
  );
  const at = near.find((each) => right && isSameReply(each, right));
  return at ? faultAt(turn, at, say.WRONG_WORD_WINS, say.EXPECTED.wrong(lastTyped(at))) : PASS;
}

export async function judgeWrongWord(turn: ReadyTurn): Promise<Finding> {
  const at = await turn.reach(turnMoves(turn.answers, 1, WRONG_WORDS.slice(0, 1)));
  const expected = say.EXPECTED.wrong(lastTyped(at));
  if (at.next !== 'letter') return faultAt(turn, at, say.NOT_BACK_TO_LETTERS, expected);
  const declined = await turn.reach(declining(turn.answers, [at.moves[0]?.typed ?? '']));
  const isSaid = saysSomethingNew(exchangeAt(at, turn.word), [exchangeAt(declined, turn.word)]);
  return isSaid ? PASS : faultAt(turn, at, say.WRONG_WORD_UNSAID, expected);
}

export async function judgeThreeTries(turn: ReadyTurn): Promise<Finding> {
  const { word, answers } = turn;
  const spare = WRONG_WORDS.slice(0, WORD_GUESSES_ALLOWED - 1);
  const [[early, winsEarly], [late, winsLate]] = await Promise.all([
    tryAfter(turn, spare),
    tryAfter(turn, WRONG_WORDS),
  ]);
  if (!winsEarly) {
    const at =
      early ??
      unbroken((await turn.play(turnMoves(answers, spare.length + 1, [...spare, word]))).at(-1));
    return faultAt(turn, at, say.TURN_ENDS_EARLY, say.EXPECTED.stillPlaying(word));
  }
  return late && winsLate ? faultAt(turn, late, say.TURN_GOES_ON, say.EXPECTED.lost(word)) : PASS;
}
