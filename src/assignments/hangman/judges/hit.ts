import {
  CannotTell,
  failed,
  PASS,
  unchecked,
  type Finding,
  type Mistake,
} from '../../../checker/finding.ts';
import { displayWord, statusOf } from '../../../engine/round.ts';
import { evidenceOf, exchangeOf, showsFoundLetters } from '../../play/game.ts';
import { hasRightMask, type Exchange } from '../../shared/exchange.ts';
import { firstPlacesOnly, showsMask, showsPlaces, UNREADABLE_MASK } from '../../shared/masks.ts';
import { outputDiffers, saysSomethingNew } from '../../shared/replies.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { FIRST_OCCURRENCE, MASK_NEVER_PRINTED } from '../mistakes/functions.ts';
import type { Subject } from '../subject.ts';
import { baseline, costFault, survival } from './costs.ts';
import { judgeRepliesMeaning } from './meanings.ts';
import { neverDrawsMask } from './opening.ts';
import * as mistakes from '../mistakes/guesses.ts';

export async function judgeHitAnnounced(seeded: SeededGame): Promise<Finding> {
  const [hits, misses] = await Promise.all([seeded.play(seeded.hits), seeded.play(seeded.misses)]);
  const hit = exchangeOf(hits, 0);
  if (saysSomethingNew(hit, [hits.opening, exchangeOf(misses, 0)]))
    return judgeRepliesMeaning(hits, misses);
  if (outputDiffers(hit, exchangeOf(hits, 1))) return PASS;
  const expected = `\`${hit.typed}\` is in the word, so the program should say so.`;
  return failed(mistakes.HIT_NOT_ANNOUNCED, expected, evidenceOf(hits, hit));
}

function maskMistake({ text, typed, round }: Exchange): Mistake {
  const { word, guessedLetters } = round;
  if (showsPlaces(text, word, firstPlacesOnly(word, guessedLetters))) return FIRST_OCCURRENCE;
  const isAlone = showsMask(text, word, [typed.toLowerCase()]);
  return isAlone ? mistakes.HITS_FORGOTTEN : mistakes.HIT_NOT_SHOWN;
}

export async function judgeHitShown(seeded: SeededGame, subject: Subject): Promise<Finding> {
  const { word, hits, misses } = seeded;
  const [hit, ...rest] = hits;
  const scripts = [hits, hits.toReversed(), [hit, misses[0], ...rest]];
  const games = await Promise.all(scripts.map(seeded.play));
  for (const game of games) {
    exchangeOf(game, 0);
    // The guess that ends the game need not draw the mask again.
    const wrong = (game.status === 'playing' ? game.exchanges : game.exchanges.slice(0, -1))
      .filter(({ typed, round }) => word.includes(typed.toLowerCase()) && statusOf(round) !== 'won')
      .find((exchange) => !hasRightMask(exchange));
    if (!wrong) continue;
    if (await neverDrawsMask(subject, seeded)) return unchecked('The word is never displayed.');
    const exchanges = games.flatMap((each) => each.exchanges.slice(0, hits.length - 1));
    if (!exchanges.some(hasRightMask) && exchanges.some(showsFoundLetters))
      return unchecked(UNREADABLE_MASK);
    const mask = displayWord(word, wrong.round.guessedLetters, subject.settings.hangman.blank);
    const expected = `After this guess the player should see \`${mask}\`.`;
    return failed(maskMistake(wrong), expected, evidenceOf(game, wrong));
  }
  return PASS;
}

async function soundsLikeMiss(seeded: SeededGame, hit: Exchange): Promise<boolean> {
  const game = await seeded.play(seeded.misses);
  const miss = exchangeOf(game, 0);
  return (
    saysSomethingNew(miss, [game.opening]) &&
    !saysSomethingNew(miss, [hit]) &&
    !saysSomethingNew(hit, [miss, game.opening])
  );
}

export async function judgeHitCost(seeded: SeededGame): Promise<Finding> {
  const [hit, nextHit] = seeded.hits;
  const [miss] = seeded.misses;
  const allowed = await baseline(seeded, []);
  // A hit after a miss shows attempts being handed back.
  const scripts = allowed > 1 ? [[hit], [miss, nextHit]] : [[hit]];
  for (const [spent, guesses] of scripts.entries()) {
    const found = await survival(seeded, guesses);
    if (found.misses === allowed - spent) continue;
    if (found.misses === 0) throw new CannotTell('A hit ends the game.');
    const mistake = (await soundsLikeMiss(seeded, exchangeOf(found.game, spent)))
      ? mistakes.HIT_PLAYED_AS_MISS
      : mistakes.HIT_COSTS;
    return costFault(mistake, allowed - spent, found, spent);
  }
  return PASS;
}

/** With no function to call, `display-word` goes by the masks that the game draws. */
export async function judgeMasks(subject: Subject): Promise<Finding | null> {
  if (!subject.playOnly) return null;
  const seeded = await subject.seededGame();
  if (!(await neverDrawsMask(subject, seeded))) return judgeHitShown(seeded, subject);
  const game = await seeded.play([seeded.hits[0]]);
  const mask = displayWord(seeded.word, [seeded.hits[0]], subject.settings.hangman.blank);
  return failed(
    MASK_NEVER_PRINTED,
    `After this guess the player should see \`${mask}\`.`,
    evidenceOf(game),
  );
}
