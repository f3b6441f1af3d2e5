import { displayWord, statusOf } from '../../../engine/round.ts';
import type { Exam } from '../exam.ts';
import {
  CannotTell,
  failed,
  PASS,
  unchecked,
  type Finding,
  type Mistake,
} from '../../../checker/finding.ts';
import { FIRST_OCCURRENCE } from '../mistakes/functions.ts';
import * as mistakes from '../mistakes/guesses.ts';
import { evidenceOf, hasRightMask, turnOf, type Turn } from '../play/game.ts';
import { firstPlacesOnly, showsMask, showsPlaces } from '../play/masks.ts';
import { outputDiffers, saysSomethingNew } from '../play/replies.ts';
import type { Table } from '../play/table.ts';
import { baseline, costFault, survival } from './costs.ts';
import { requireDisplayWord } from './display-word.ts';
import { neverDrawsMask } from './opening.ts';

export async function judgeHitAnnounced(table: Table): Promise<Finding> {
  const [hits, misses] = await Promise.all([table.play(table.hits), table.play(table.misses)]);
  const hit = turnOf(hits, 0);
  if (saysSomethingNew(hit, [hits.opening, turnOf(misses, 0)])) return PASS;
  if (outputDiffers(hit, turnOf(hits, 1))) return PASS;
  const expected = `\`${hit.typed}\` is in the word, so the program should say so.`;
  return failed(mistakes.HIT_NOT_ANNOUNCED, expected, evidenceOf(hits, hit));
}

function maskMistake({ text, typed, round }: Turn): Mistake {
  const { word, guessedLetters } = round;
  if (showsPlaces(text, word, firstPlacesOnly(word, guessedLetters))) return FIRST_OCCURRENCE;
  const isAlone = showsMask(text, word, [typed.toLowerCase()]);
  return isAlone ? mistakes.HITS_FORGOTTEN : mistakes.HIT_NOT_SHOWN;
}

export async function judgeHitShown(table: Table, exam: Exam): Promise<Finding> {
  const { word, hits, misses } = table;
  const [hit, ...rest] = hits;
  const scripts = [hits, hits.toReversed(), [hit, misses[0], ...rest]];
  for (const game of await Promise.all(scripts.map(table.play))) {
    turnOf(game, 0);
    // The guess that ends the game need not draw the mask again.
    const wrong = (game.status === 'playing' ? game.turns : game.turns.slice(0, -1))
      .filter(({ typed, round }) => word.includes(typed.toLowerCase()) && statusOf(round) !== 'won')
      .find((turn) => !hasRightMask(turn));
    if (!wrong) continue;
    await requireDisplayWord(exam, 'letters');
    if (await neverDrawsMask(exam, table)) return unchecked('The word is never displayed.');
    const mask = displayWord(word, wrong.round.guessedLetters, exam.settings.hangman.blank);
    const expected = `After this guess the player should see \`${mask}\`.`;
    return failed(maskMistake(wrong), expected, evidenceOf(game, wrong));
  }
  return PASS;
}

async function soundsLikeMiss(table: Table, hit: Turn): Promise<boolean> {
  const game = await table.play(table.misses);
  const miss = turnOf(game, 0);
  return (
    saysSomethingNew(miss, [game.opening]) &&
    !saysSomethingNew(miss, [hit]) &&
    !saysSomethingNew(hit, [miss, game.opening])
  );
}

export async function judgeHitCost(table: Table): Promise<Finding> {
  const [hit, nextHit] = table.hits;
  const [miss] = table.misses;
  const allowed = await baseline(table, []);
  // A hit after a miss shows attempts being handed back.
  const scripts = allowed > 1 ? [[hit], [miss, nextHit]] : [[hit]];
  for (const [spent, guesses] of scripts.entries()) {
    const found = await survival(table, guesses);
    if (found.misses === allowed - spent) continue;
    if (found.misses === 0) throw new CannotTell('A hit ends the game.');
    const mistake = (await soundsLikeMiss(table, turnOf(found.game, spent)))
      ? mistakes.HIT_PLAYED_AS_MISS
      : mistakes.HIT_COSTS;
    return costFault(mistake, 'A hit', allowed - spent, found, spent);
  }
  return PASS;
}
