// The offer to guess the word, and what right and wrong words do to the turn.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { alphabetOf } from '../../../engine/letters.ts';
import { WORD_GUESSES_ALLOWED } from '../../../engine/turn.ts';
import { mixedGuesses } from '../../player/game.ts';
import { evidenceAt, lastTyped, unbroken, type Move } from '../../player/position.ts';
import { saysSomethingNew } from '../../reading/messages.ts';
import { shapeOf } from '../../reading/numbers.ts';
import { judgeNoEndingYet, judgeReplyMeanings } from '../../rules/meanings.ts';
import { judgeReply } from '../../rules/refusals.ts';
import * as say from '../mistakes.ts';
import {
  declining,
  exchangeAt,
  getSameReply,
  letter,
  LETTERS,
  offer,
  turnMoves,
  WRONG_WORDS,
  type At,
  type ReadyTurn,
} from '../moves.ts';
import type { Kind } from '../questions.ts';
import type { Subject } from '../subject.ts';
import { hitAndMiss } from './letters.ts';

const NOT_YES = ['', 'maybe', 'you', 'e'];

export async function judgeOffered(turn: ReadyTurn): Promise<Finding> {
  for (const typed of hitAndMiss(turn)) {
    const at = await turn.reach([letter(typed)]);
    if (at.next === 'offer') continue;
    if (at.asides.length > 0)
      return unchecked('A question follows each letter, but it does not seem to take yes or no.');
    return failed(say.NO_OFFER, evidenceAt(at));
  }
  return PASS;
}

export async function judgeOnlyYes(turn: ReadyTurn): Promise<Finding> {
  const { yes = 'yes', no = 'no' } = turn.answers ?? {};
  const [hit] = hitAndMiss(turn);
  const accepted = await turn.reach([letter(hit), offer(yes)]);
  if (accepted.next !== 'word') return failed(say.YES_IGNORED, evidenceAt(accepted));
  // Many letters that are all misses, so that nothing but the answers can end the turn.
  const letters = alphabetOf([]).filter((each) => !turn.word.includes(each));
  const moves = letters.flatMap((each, index) => [letter(each), offer(NOT_YES[index - 1] ?? no)]);
  for (const at of await turn.play(moves)) {
    if (unbroken(at).next === (at.moves.at(-1)?.kind === 'letter' ? 'offer' : 'letter')) continue;
    if (at.moves.at(-1)?.kind === 'offer') return failed(say.ONLY_YES, evidenceAt(at));
    return failed(say.LETTER_REFUSED, evidenceAt(at), { letter: lastTyped(at) });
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
    right !== undefined && wrong !== undefined && !getSameReply(unbroken(right), unbroken(wrong)),
  ];
}

export async function judgeRightWord(turn: ReadyTurn): Promise<Finding> {
  const [at, wins] = await tryAfter(turn, []);
  return wins ? PASS : failed(say.RIGHT_WORD_IGNORED, evidenceAt(unbroken(at)));
}

export async function judgeTurnEnds(turn: ReadyTurn): Promise<Finding> {
  const { word } = turn;
  const [again, winsAgain] = await tryAfter(turn, [word]);
  return again && winsAgain ? failed(say.WORD_STAYS, evidenceAt(again)) : PASS;
}

/** A piece of the word, more than the word, and another word of the bank. */
export async function judgeNearWords(turn: ReadyTurn, { candidatesAt }: Subject): Promise<Finding> {
  const { word, answers } = turn;
  const other = (await candidatesAt(turn.start)).findLast((each) => each !== word);
  const guesses = [word.slice(0, -1), `${word}x`, ...(other ? [other] : [])];
  const reply = (guess: string): Promise<At> => turn.reach(turnMoves(answers, 1, [guess]));
  const [right, wrong, ...near] = await Promise.all([
    reply(word),
    reply(WRONG_WORDS[0]),
    ...guesses.map(reply),
  ]);
  // A number in the praise may depend on what was typed.
  const areAlike = (one: At, other: At): boolean =>
    getSameReply({ ...one, text: shapeOf(one.text) }, { ...other, text: shapeOf(other.text) });
  const at = near.find(
    (each) => getSameReply(each, right) || (areAlike(each, right) && !areAlike(wrong, right)),
  );
  return at ? failed(say.WRONG_WORD_WINS, evidenceAt(at)) : PASS;
}

export async function judgeWrongWord(turn: ReadyTurn): Promise<Finding> {
  const at = await turn.reach(turnMoves(turn.answers, 1, WRONG_WORDS.slice(0, 1)));
  if (at.next !== 'letter') return failed(say.NOT_BACK_TO_LETTERS, evidenceAt(at));
  const declined = await turn.reach(declining(turn.answers, [at.moves[0]?.typed ?? '']));
  const isSaid = saysSomethingNew(exchangeAt(at, turn.word), [exchangeAt(declined, turn.word)]);
  return isSaid ? PASS : failed(say.WRONG_WORD_UNSAID, evidenceAt(at));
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
    return failed(say.TURN_ENDS_EARLY, evidenceAt(at));
  }
  return late && winsLate ? failed(say.TURN_GOES_ON, evidenceAt(late)) : PASS;
}

export async function judgeWordReplies({
  word,
  answers,
  game,
  reach,
}: ReadyTurn): Promise<Finding> {
  const [right, wrong] = await Promise.all([
    reach(turnMoves(answers, 1, [word])),
    reach(turnMoves(answers, 1, [WRONG_WORDS[0]])),
  ]);
  const [toRight, toWrong] = [exchangeAt(right, word), exchangeAt(wrong, word)];
  const finding = judgeReplyMeanings('word', toRight, toWrong, game.opening);
  const early = wrong.next === 'letter' ? judgeNoEndingYet([toWrong], game.opening) : PASS;
  return finding.verdict === 'fail' || early === PASS ? finding : early;
}

/** A wrong word must not clear the letters, and a second `input()` must test them too. */
export async function judgeLettersKept({
  word,
  answers,
  game,
  reach,
}: ReadyTurn): Promise<Finding> {
  const [first = ''] = LETTERS;
  const moves = [...turnMoves(answers, 1, [WRONG_WORDS[0]]), letter('7'), letter(first)];
  const [again, accepted] = await Promise.all([reach(moves), game.play(mixedGuesses(game))]);
  return judgeReply(exchangeAt(again, word), accepted.exchanges, game);
}
