// What the lessons' tasks ask of the skeleton's lists, before the game's play can show it.
import { callEvidence, definitionOf } from '../../../checker/calls.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import type { Evidence } from '../../../checker/report.ts';
import type { Runner } from '../../../checker/runner.ts';
import { normalise } from '../../../engine/letters.ts';
import { correctLetters } from '../../../engine/round.ts';
import type { Json } from '../../../python/protocol.ts';
import { repr } from '../../../python/repr.ts';
import { endsOnLastGuess, evidenceOf, lastExchange, type Game } from '../../play/game.ts';
import { lettersOnly } from '../../shared/letters.ts';
import { wordIn } from '../../play/secret.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { HIT_NOT_REMEMBERED, REFUSAL_FALLS_THROUGH } from '../mistakes/guesses.ts';
import type { Subject } from '../subject.ts';
import { FIRST_PICKS, pickedWords, readsCourseFile, samplePicks } from './picks.ts';
import * as mistakes from '../mistakes/functions.ts';

/** Every word of a list this short is all but sure to come up. */
const LONGEST_LIST_SEEN_WHOLE = 10;

/** The skeleton's task: any word of `words`, and nothing else. */
export async function judgePickedFromList(subject: Subject): Promise<Finding> {
  const [[list], [first], seen] = await Promise.all([
    subject.call([{ code: 'words' }]),
    samplePicks(subject, FIRST_PICKS),
    pickedWords(subject),
  ]);
  const listed = list?.value?.json;

  if (!first || !Array.isArray(listed) || readsCourseFile(subject)) return PASS;
  const words = listed.filter((word) => typeof word === 'string').map(lettersOnly);
  const picked = seen.map(lettersOnly);
  // A word from some other list is the student's own idea. A piece of this one, or of its name, is a slip.
  const isPiece = (word: string): boolean =>
    word !== '' && !words.includes(word) && `words ${words.join('')}`.includes(word);
  const calls = picked.some(isPiece) ? await samplePicks(subject) : [];
  const stray = calls.find(({ value }) => isPiece(lettersOnly(wordIn(value?.json ?? null) ?? '')));
  if (stray) {
    const expected = 'The word should be one whole item of `words`.';
    return failed(
      mistakes.CHOOSE_NOT_A_WORD,
      expected,
      callEvidence(stray, stray.index),
      definitionOf(stray),
    );
  }
  const isFromList = picked.length > 1 && picked.every((word) => words.includes(word));
  const unseen = words.find((word) => !picked.includes(word));
  if (!isFromList || !unseen || words.length > LONGEST_LIST_SEEN_WHOLE) return PASS;
  const expected = `Every word should have its chance, but \`${unseen}\` never came up, however often \`choose_word\` was called.`;
  return failed(mistakes.CHOOSE_SKIPS_A_WORD, expected, callEvidence(first), definitionOf(first));
}

/** The letters in one of the lists once the game waits again; null if the student has no such list. */
function lettersIn({ run }: Game, name: string): Json[] | null {
  const value = run.variables[name];
  return typeof value === 'string' || Array.isArray(value) ? [...value] : null;
}

/** The fault shows in a list and not on the screen, so its replay watches the lists too. */
function evidenceInLists(game: Game): Evidence {
  const evidence = evidenceOf(game);
  return { ...evidence, replay: { ...evidence.replay, watch: game.run.script.watch } };
}

/** A guess that is turned away must not join `guessed_letters`. */
export async function judgeNotRemembered(
  seeded: SeededGame,
  refused: readonly string[],
): Promise<Finding> {
  const [hit] = seeded.hits;
  const [plain, ...games] = await Promise.all([
    seeded.play([hit]),
    ...refused.map((typed) => seeded.play([hit, typed])),
  ]);
  const count = (game: Game): number => lettersIn(game, 'guessed_letters')?.length ?? 0;
  const game = games.find((each) => count(each) > count(plain));
  if (!game) return PASS;
  const expected = `\`${repr(lastExchange(game).typed)}\` should be turned away, but it was added to \`guessed_letters\`.`;
  return failed(REFUSAL_FALLS_THROUGH, expected, evidenceInLists(game));
}

/** The student may have given the list another name. */
async function holdsUnderAnyName(
  runner: Runner,
  { run }: Game,
  letters: readonly string[],
): Promise<boolean> {
  const { heldWords, holders } = await runner.run({ ...run.script, watch: { heldWords: true } });
  return holders.flat().some((holder) => {
    const held = new Set(
      lettersOnly(heldWords.filter((_, index) => holders[index]?.includes(holder)).join('')),
    );
    return held.size === letters.length && letters.every((letter) => held.has(letter));
  });
}

export async function judgeHitRemembered(
  seeded: SeededGame,
  { settings, runner }: Subject,
): Promise<Finding> {
  const [hit, ...others] = seeded.hits;
  const miss = seeded.misses.slice(0, settings.hangman.attempts > 1 ? 1 : 0);
  const scripts = [[hit], [hit, ...miss, ...others.slice(0, -1)]];
  const [won, ...games] = await Promise.all([
    seeded.play(seeded.hits),
    ...scripts.map(seeded.play),
  ]);
  // A game that can already be won keeps its hits in its own way.
  if (endsOnLastGuess(won, seeded.hits)) return PASS;
  for (const game of games) {
    const held = lettersIn(game, 'correct_letters');
    const wanted = correctLetters(lastExchange(game).round);
    if (!held) {
      if (game.status !== 'playing' || (await holdsUnderAnyName(runner, game, wanted))) continue;
      return unchecked('There is no `correct_letters`, and no other variable holds the hits.');
    }
    const letters = new Set(
      held.map((letter) => (typeof letter === 'string' ? normalise(letter) : '')),
    );
    if (letters.size === wanted.length && wanted.every((letter) => letters.has(letter))) continue;
    const expected = `\`correct_letters\` should now hold \`${repr(wanted)}\`, but it holds \`${repr(held)}\`.`;
    return failed(HIT_NOT_REMEMBERED, expected, evidenceInLists(game));
  }
  return PASS;
}
