import { PASS, type Finding, type Mistake } from '../../../checker/finding.ts';
import type { Move } from '../../conversation/position.ts';
import { unbroken } from '../../shared/errors.ts';
import type { Exchange } from '../../shared/exchange.ts';
import { lettersOnly } from '../../shared/letters.ts';
import { newMessages, saysAll, saysSomethingNew } from '../../shared/replies.ts';
import * as say from '../mistakes.ts';
import {
  declining,
  exchangeAt,
  faultAt,
  letter,
  LETTERS,
  turnMoves,
  WRONG_WORDS,
  type At,
} from '../moves.ts';
import type { Kind } from '../questions.ts';
import type { ReadyTurn } from '../subject.ts';
import { hitAndMiss } from './letters.ts';

/** Makes the moves in `before`, then types each of `refused`, and then a letter that is new. */
async function judgeRefused(
  turn: ReadyTurn,
  before: readonly Move<Kind>[],
  refused: readonly string[],
  mistake: Mistake,
): Promise<Finding> {
  const exchange = (at: At): Exchange => exchangeAt(at, turn.word);
  const accepted = await Promise.all(
    hitAndMiss(turn).map((each) => turn.play(declining(turn.answers, [each]))),
  );
  const [hit, miss] = accepted.map(([at]) => exchange(unbroken(at)));
  const verdicts = hit && miss ? [newMessages(hit, [miss]), newMessages(miss, [hit])] : [];
  const ordinary = [turn.start, ...accepted.flat()].map(exchange);

  const played = await turn.play([...before, ...refused.map(letter)]);
  for (const index of refused.keys()) {
    const at = unbroken(played[before.length + index]);
    // With no offer to go by, a guess was played if it got what a hit or a miss gets.
    const isPlayed = !turn.answers && verdicts.some((own) => saysAll(exchange(at), own));
    if (at.next !== 'letter' || isPlayed) return faultAt(turn, at, mistake, say.EXPECTED.refused);
    if (!saysSomethingNew(exchange(at), ordinary)) {
      return faultAt(turn, at, turn.answers ? say.REFUSAL_UNSAID : mistake, say.EXPECTED.refused);
    }
  }
  return PASS;
}

export function judgeInvalid(turn: ReadyTurn): Promise<Finding> {
  const part = lettersOnly(turn.word).slice(0, 2);
  return judgeRefused(turn, [], ['7', part, '', '?', 'x z', 'ab', '12', ' '], say.INVALID_PLAYED);
}

export function judgeRepeated(turn: ReadyTurn): Promise<Finding> {
  const [hit, miss] = hitAndMiss(turn);
  return judgeRefused(
    turn,
    declining(turn.answers, [hit, miss]),
    [miss, hit, hit],
    say.REPEAT_PLAYED,
  );
}

/** A wrong word must not clear the letters, and a second `input()` must test them too. */
export function judgeRepeatedLater(turn: ReadyTurn): Promise<Finding> {
  const before = [...turnMoves(turn.answers, 1, WRONG_WORDS.slice(0, 1)), letter('7')];
  return judgeRefused(turn, before, LETTERS.slice(0, 1), say.REPEAT_PLAYED);
}
