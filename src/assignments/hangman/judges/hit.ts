// What a hit says, shows and costs.
import {
  CannotTell,
  failed,
  PASS,
  unchecked,
  type Finding,
  type MistakeKind,
} from '../../../checker/finding.ts';
import { displayWord, statusOf } from '../../../engine/round.ts';
import {
  exchangeOf,
  unfinished,
  winWithAMiss,
  type Exchange,
  type ReadyGame,
} from '../../player/game.ts';
import { evidenceAt } from '../../player/position.ts';
import { firstPlacesOnly, showsMask, showsPlaces, UNREADABLE_MASK } from '../../reading/masks.ts';
import { hasRightMask, signsDiffer, saysSomethingNew } from '../../reading/messages.ts';
import { judgeReplyMeanings } from '../../rules/meanings.ts';
import * as shown from '../mistakes/functions.ts';
import * as say from '../mistakes/play.ts';
import type { Subject } from '../subject.ts';
import { baseline, survival } from './costs.ts';
import { neverDrawsMask, showsFoundLetters } from './opening.ts';

/** The replies to a hit and to a miss, each as a game's first guess. */
export async function firstReplies(game: ReadyGame): Promise<[hit: Exchange, miss: Exchange]> {
  const [hits, misses] = await Promise.all([game.play(game.hits), game.play(game.misses)]);
  return [exchangeOf(hits, 0), exchangeOf(misses, 0)];
}

export async function judgeHitAnnounced(game: ReadyGame): Promise<Finding> {
  const [hit, miss] = await firstReplies(game);
  if (saysSomethingNew(hit, [game.opening, miss]))
    return judgeReplyMeanings('letter', hit, miss, game.opening);
  if (signsDiffer(hit, exchangeOf(await game.play(game.hits), 1))) return PASS;
  return failed(say.HIT_NOT_ANNOUNCED, evidenceAt(hit));
}

function maskMistake({ text, typed, round: { word, guessedLetters } }: Exchange): MistakeKind {
  if (showsPlaces(text, word, firstPlacesOnly(word, guessedLetters))) return shown.FIRST_OCCURRENCE;
  return showsMask(text, word, [typed.toLowerCase()]) ? shown.HITS_FORGOTTEN : shown.HIT_NOT_SHOWN;
}

function wrongMask(kind: MistakeKind, exchange: Exchange, { settings }: Subject): Finding {
  const { word, guessedLetters } = exchange.round;
  const wanted = displayWord(word, guessedLetters, settings.hangman.blank);
  return failed({ ...kind, expected: shown.seesMask }, evidenceAt(exchange), { wanted });
}

export async function judgeHitShown(game: ReadyGame, subject: Subject): Promise<Finding> {
  const { word, hits } = game;
  const scripts = [hits, hits.toReversed(), winWithAMiss(game)];
  const games = await Promise.all(scripts.map((script) => game.play(script)));
  for (const played of games) {
    exchangeOf(played, 0);
    // The guess that ends the game need not draw the mask again.
    const wrong = unfinished(played)
      .filter(({ typed, round }) => word.includes(typed.toLowerCase()) && statusOf(round) !== 'won')
      .find((exchange) => !hasRightMask(exchange));
    if (!wrong) continue;
    if (await neverDrawsMask(game, subject)) return unchecked('The word is never displayed.');
    const exchanges = games.flatMap((each) => each.exchanges.slice(0, hits.length - 1));
    if (!exchanges.some(hasRightMask) && exchanges.some(showsFoundLetters))
      return unchecked(UNREADABLE_MASK);
    return wrongMask(maskMistake(wrong), wrong, subject);
  }
  return PASS;
}

/** With no function to call, `display-word` goes by the masks that the game draws. */
export async function judgeMasks(subject: Subject): Promise<Finding | null> {
  if (!subject.playOnly) return null;
  const game = await subject.game();
  if (!(await neverDrawsMask(game, subject))) return judgeHitShown(game, subject);
  return wrongMask(shown.MASK_NEVER_PRINTED, (await game.play([game.hits[0]])).last, subject);
}

async function soundsLikeMiss(game: ReadyGame, hit: Exchange): Promise<boolean> {
  const miss = exchangeOf(await game.play(game.misses), 0);
  return (
    saysSomethingNew(miss, [game.opening]) &&
    !saysSomethingNew(miss, [hit]) &&
    !saysSomethingNew(hit, [miss, game.opening])
  );
}

export async function judgeHitCost(game: ReadyGame): Promise<Finding> {
  const [[hit, nextHit], [miss]] = [game.hits, game.misses];
  const allowed = await baseline(game);
  // A hit after a miss shows attempts being handed back.
  const scripts = allowed > 1 ? [[hit], [miss, nextHit]] : [[hit]];
  for (const [spent, guesses] of scripts.entries()) {
    const { played, misses: got } = await survival(game, guesses);
    const wanted = allowed - spent;
    if (got === wanted) continue;
    if (got === 0) throw new CannotTell('A hit ends the game.');
    const exchange = exchangeOf(played, spent);
    const mistake = (await soundsLikeMiss(game, exchange)) ? say.HIT_PLAYED_AS_MISS : say.HIT_COSTS;
    return failed(mistake, evidenceAt(exchange), { wanted, got });
  }
  return PASS;
}
