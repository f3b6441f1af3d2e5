// What a letter guess tells the player, and what it must not.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { countLetter, distinctLetters } from '../../../engine/letters.ts';
import { mixedGuesses } from '../../player/game.ts';
import { hitsFor, lettersOnly, missesFor } from '../../player/letters.ts';
import { evidenceAt, lastTyped, unbroken } from '../../player/position.ts';
import { showsMask } from '../../reading/masks.ts';
import { showsNewSign } from '../../reading/messages.ts';
import { numbersBeyond, numbersShown } from '../../reading/numbers.ts';
import { judgeNoEndingYet, judgeReplyMeanings } from '../../rules/meanings.ts';
import { judgeSecretKept, type Tour } from '../../rules/secret.ts';
import type { PlayedTurn } from '../match.ts';
import * as say from '../mistakes.ts';
import {
  declining,
  exchangeAt,
  getSameReply,
  letter,
  turnMoves,
  WRONG_WORDS,
  type At,
  type ReadyTurn,
} from '../moves.ts';
import { turnAt, type Subject } from '../subject.ts';

const SEEDS_FOR_ANOTHER_WORD = [11, 12, 13];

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
  return failed(say.NO_LETTER_ASKED, evidenceAt(at));
}

export async function judgeCounts(turn: ReadyTurn): Promise<Finding> {
  const [, miss] = hitAndMiss(turn);
  const [missed, ...hits] = await Promise.all([
    asFirst(turn, miss),
    ...hitsOf(turn).map((hit) => asFirst(turn, hit)),
  ]);
  if (missed.next === 'over') return failed(say.ONE_LETTER_ONLY, evidenceAt(missed));
  for (const at of hits) {
    const count = countLetter(turn.word, lastTyped(at));
    const extra = numbersBeyond(at.text, missed.text);
    // "It is in the word" can stand for once, and a 1 can be struck off by a count of misses.
    const isOnce =
      count === 1 &&
      !getSameReply(at, missed) &&
      showsNewSign(exchangeAt(at, turn.word), [exchangeAt(missed, turn.word)]) &&
      (extra.length === 0 || numbersShown(at.text).includes(1));
    if (extra.includes(count) || isOnce) continue;
    return failed(say.COUNT_WRONG, evidenceAt(at), { wanted: count });
  }
  const isAnnounced = showsNewSign(
    exchangeAt(missed, turn.word),
    hits.map((at) => exchangeAt(at, turn.word)),
  );
  return isAnnounced ? PASS : failed(say.MISS_UNSAID, evidenceAt(missed));
}

/** The count shows which reply is which, so words that the checker cannot read leave no doubt. */
export async function judgeLetterReplies({ game }: ReadyTurn): Promise<Finding> {
  const { exchanges } = await game.play(mixedGuesses(game));
  const [hit, miss] = exchanges;
  const finding = hit && miss && judgeReplyMeanings('letter', hit, miss, game.opening);
  return finding?.verdict === 'fail' ? finding : judgeNoEndingYet(exchanges, game.opening);
}

/** A later letter is counted too, and its count does not carry over from the letter before. */
export async function judgeLaterCounts(turn: ReadyTurn): Promise<Finding> {
  const [hit, miss] = hitAndMiss(turn);
  const before = [hitsOf(turn)[1] ?? miss, miss];
  const [afterHit, afterMiss] = await Promise.all(
    before.map(async (first) =>
      (await turn.play([...declining(turn.answers, [first]), letter(hit)])).at(-1),
    ),
  );
  if (afterHit?.next === 'over') return failed(say.ONE_LETTER_ONLY, evidenceAt(afterHit));
  if (!afterHit || !afterMiss || [afterHit, afterMiss].some((at) => lastTyped(at) !== hit))
    return PASS;
  const count = countLetter(turn.word, hit);
  const sum = count + countLetter(turn.word, before[0] ?? '');
  const otherMiss = letter(missesFor(turn.word)[1] ?? '');
  const missed = await turn.reach([...declining(turn.answers, [miss]), otherMiss]);
  if (getSameReply(unbroken(afterMiss), missed))
    return failed(say.COUNT_WRONG, evidenceAt(afterMiss), { wanted: count });
  // The sum may be a tally of all that was found, so only the count's absence tells.
  const isCarried =
    numbersBeyond(unbroken(afterHit).text, afterMiss.text).includes(sum) &&
    !numbersBeyond(afterHit.text, missed.text).includes(count);
  return isCarried ? failed(say.COUNT_WRONG, evidenceAt(afterHit), { wanted: count }) : PASS;
}

/** In a whole match, no hit goes without its count and without any word that the misses lack. */
export function judgeCountsTold(turns: readonly PlayedTurn[]): Finding {
  const replies = turns.flatMap(({ word, start, end }) => {
    const own: At[] = [];
    for (let at = end; at.before && at.moves.length > start.moves.length; at = at.before)
      if (at.moves.at(-1)?.kind === 'letter') own.unshift(at);
    return own.map((at) => ({
      at,
      reply: exchangeAt(at, word),
      count: countLetter(word, lastTyped(at)),
    }));
  });
  const toMisses = replies.flatMap(({ reply, count }) => (count === 0 ? [reply] : []));
  const untold = replies.find(
    ({ reply, count }) =>
      count > 0 && !numbersShown(reply.text).includes(count) && !showsNewSign(reply, toMisses),
  );
  return untold ? failed(say.COUNT_WRONG, evidenceAt(untold.at), { wanted: untold.count }) : PASS;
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
  const offsetsOf = (at: At, other: At): number[] =>
    numbersBeyond(at.text, other.text).map((number) => number - word.indexOf(lastTyped(at)));
  const telling = singles.filter((at) =>
    singles.some((other) => offsetsOf(at, other).some((by) => offsetsOf(other, at).includes(by))),
  );
  const leak = masks.every(Boolean) ? masks[0] : telling[1];
  if (!leak) return PASS;
  return failed(say.PLACE_SHOWN, evidenceAt(leak), { letter: leak.moves[0]?.typed ?? '' });
}

async function tourOf({ word, start, answers, game, play }: ReadyTurn): Promise<Tour> {
  const [{ exchanges }, afterWrongWord] = await Promise.all([
    game.play(mixedGuesses(game)),
    answers ? play(turnMoves(answers, 1, [WRONG_WORDS[0]])) : [],
  ]);
  return { secret: word, seen: [start, ...exchanges.slice(0, 3), ...afterWrongWord] };
}

export async function judgeWordKept(turn: ReadyTurn, subject: Subject): Promise<Finding> {
  const tour = await tourOf(turn);
  return judgeSecretKept(tour, await subject.candidatesAt(turn.start), async () => {
    for (const seed of SEEDS_FOR_ANOTHER_WORD) {
      const other = await turnAt(subject, await subject.player.start({ seed }));
      if (other && other.word !== turn.word) return tourOf(other);
    }
    return undefined;
  });
}
