// What a letter guess tells the player, and what it must not.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { countLetter, distinctLetters } from '../../../engine/letters.ts';
import { unbroken } from '../../shared/errors.ts';
import { CAPITAL_DIFFERS } from '../../shared/mistakes.ts';
import { numbersBeyond, numbersShown } from '../../shared/numbers.ts';
import { evidenceAt, lastTyped } from '../../conversation/position.ts';
import { withoutEchoes } from '../../conversation/question.ts';
import { hitsFor, lettersOnly, missesFor } from '../../shared/letters.ts';
import { linesOf, showsMask } from '../../shared/masks.ts';
import { saysSomethingNew } from '../../shared/replies.ts';
import * as say from '../mistakes.ts';
import {
  declining,
  exchangeAt,
  faultAt,
  isSameReply,
  letter,
  turnMoves,
  WRONG_WORDS,
  type At,
} from '../moves.ts';
import type { ReadyTurn, Subject } from '../subject.ts';

/** A doubled letter if there is one, then those at the ends, where a loop is likeliest to slip. */
function hitsOf({ word }: ReadyTurn): [string, ...string[]] {
  const letters = [...lettersOnly(word)];
  const [most = '', ...rest] = hitsFor(letters.join(''));
  const others = [...letters.slice(0, 1), ...letters.slice(-1), ...rest.toReversed()];
  return [
    most,
    ...distinctLetters(others.join(''))
      .filter((each) => each !== most)
      .slice(0, 3),
  ];
}

export function hitAndMiss(turn: ReadyTurn): [hit: string, miss: string] {
  return [hitsOf(turn)[0], missesFor(turn.word)[0] ?? ''];
}

const asFirst = (turn: ReadyTurn, typed: string): Promise<At> => turn.reach([letter(typed)]);

export async function judgeAsks({ setUp }: Subject): Promise<Finding> {
  const at = unbroken(await setUp());
  if (at.next === 'letter') return PASS;
  if (at.run.events.some(({ kind }) => kind === 'input')) {
    return unchecked('The checker could not tell which question asks for a letter.');
  }
  return failed(say.NO_LETTER_ASKED, say.EXPECTED.asks, evidenceAt(at));
}

export async function judgeCounts(turn: ReadyTurn): Promise<Finding> {
  const [, miss] = hitAndMiss(turn);
  const [missed, ...hits] = await Promise.all([
    asFirst(turn, miss),
    ...hitsOf(turn).map((hit) => asFirst(turn, hit)),
  ]);
  if (missed.next === 'over')
    return faultAt(turn, missed, say.ONE_LETTER_ONLY, say.EXPECTED.asksAgain);
  for (const at of hits) {
    const count = countLetter(turn.word, lastTyped(at));
    const extra = numbersBeyond(at.text, missed.text);
    // "It is in the word" can stand for once, and a 1 can be struck off by a count of misses.
    const isOnce =
      count === 1 &&
      !isSameReply(at, missed) &&
      (extra.length === 0 || numbersShown(at.text).includes(1));
    if (extra.includes(count) || isOnce) continue;
    return faultAt(turn, at, say.COUNT_WRONG, say.EXPECTED.count(lastTyped(at), count));
  }
  const linesAt = (at: At): string[] => withoutEchoes(at.text, [lastTyped(at)]).split('\n');
  const isAnnounced = linesAt(missed).some((line) => !hits.flatMap(linesAt).includes(line));
  return isAnnounced ? PASS : faultAt(turn, missed, say.MISS_UNSAID, say.EXPECTED.miss(miss));
}

/** A count must not carry over from the letter before. */
export async function judgeLaterCounts(turn: ReadyTurn): Promise<Finding> {
  const [hit, miss] = hitAndMiss(turn);
  const before = [hitsOf(turn)[1] ?? miss, miss];
  const [afterHit, afterMiss] = await Promise.all(
    before.map(async (first) =>
      (await turn.play([...declining(turn.answers, [first]), letter(hit)])).at(-1),
    ),
  );
  if (afterHit?.next === 'over')
    return faultAt(turn, afterHit, say.ONE_LETTER_ONLY, say.EXPECTED.asksAgain);
  if (!afterHit || !afterMiss || [afterHit, afterMiss].some((at) => lastTyped(at) !== hit))
    return PASS;
  const count = countLetter(turn.word, hit);
  const sum = count + countLetter(turn.word, before[0] ?? '');
  if (!numbersBeyond(unbroken(afterHit).text, unbroken(afterMiss).text).includes(sum)) return PASS;
  // The sum may be a tally of all that was found, so only the count's absence tells.
  const otherMiss = letter(missesFor(turn.word)[1] ?? '');
  const missed = await turn.reach([...declining(turn.answers, [miss]), otherMiss]);
  const isCarried = !numbersBeyond(afterHit.text, missed.text).includes(count);
  return isCarried
    ? faultAt(turn, afterHit, say.COUNT_WRONG, say.EXPECTED.count(hit, count))
    : PASS;
}

export async function judgePlacesKept(turn: ReadyTurn): Promise<Finding> {
  const word = lettersOnly(turn.word);
  const hits = await Promise.all(hitsOf(turn).map((hit) => asFirst(turn, hit)));
  const masks = await Promise.all(
    hitsOf(turn)
      .slice(0, 2)
      .map(async (hit) =>
        (await turn.play(declining(turn.answers, [hit]))).find(({ text }) =>
          showsMask(text, word, [hit]),
        ),
      ),
  );
  // Two letters with the same count can differ only in their places.
  const singles = hits.filter((at) => countLetter(word, lastTyped(at)) === 1);
  const telling = singles.filter((at) =>
    singles.some((other) =>
      numbersBeyond(at.text, other.text).some((number) =>
        [0, 1].includes(number - word.indexOf(lastTyped(at))),
      ),
    ),
  );
  const leak = masks.every(Boolean) ? masks[0] : telling[1];
  if (!leak) return PASS;
  return faultAt(turn, leak, say.PLACE_SHOWN, say.EXPECTED.noPlace(leak.moves[0]?.typed ?? ''));
}

export async function judgeWordKept(turn: ReadyTurn, subject: Subject): Promise<Finding> {
  const { word, start, answers } = turn;
  const played = await turn.play(turnMoves(answers, 3, answers ? WRONG_WORDS.slice(0, 1) : []));
  const others = (await subject.candidatesAt(start)).filter((other) => other !== word);
  const isList = (text: string): boolean =>
    others.filter((other) => text.includes(other)).length > 1;
  const shows = ({ text }: At): boolean => {
    const shown = linesOf(text).join(' ');
    return new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, 'u').test(shown) && !isList(shown);
  };
  const leak = [start, ...played].find(shows);
  if (!leak) return PASS;
  // A word that is printed whatever the secret is belongs to a message.
  for (const seed of [11, 12, 13]) {
    const other = await subject.conversation.start({ seed });
    if ((await subject.candidatesAt(other))[0] === word) continue;
    if (shows((await subject.conversation.play(other, leak.moves)).at(-1) ?? other)) return PASS;
    break;
  }
  return faultAt(turn, leak, say.SECRET_SHOWN, say.EXPECTED.hidden(word));
}

/** A capital may be played or refused, but must not be told a falsehood. */
export async function judgeCapital(turn: ReadyTurn): Promise<Finding> {
  const [hit, miss] = hitAndMiss(turn);
  const capital = hit.toUpperCase();
  const [big, small, missed] = await Promise.all([
    asFirst(turn, capital),
    asFirst(turn, hit),
    asFirst(turn, miss),
  ]);
  const isMiss = !saysSomethingNew(exchangeAt(big, turn.word), [exchangeAt(missed, turn.word)]);
  if (isSameReply(big, small) || !isMiss) return PASS;
  return faultAt(turn, big, CAPITAL_DIFFERS, say.EXPECTED.capital(capital));
}
