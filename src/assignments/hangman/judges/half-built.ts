// Faults that a game shows before its guesses cost anything, on the screen or in the skeleton's
// lists. Later, the costs show them better.
import { callEvidence, hasPrinted } from '../../../checker/calls.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import type { Evidence } from '../../../checker/report.ts';
import type { Runner } from '../../../checker/runner.ts';
import { normalise } from '../../../engine/letters.ts';
import { correctLetters } from '../../../engine/round.ts';
import type { Json } from '../../../python/protocol.ts';
import { callOf } from '../../../python/repr.ts';
import { printedText } from '../../../python/transcript.ts';
import {
  endsOnLastGuess,
  exchangeOf,
  type Exchange,
  type Played,
  type ReadyGame,
} from '../../player/game.ts';
import { lettersOnly } from '../../player/letters.ts';
import { evidenceAt } from '../../player/position.ts';
import { linesOf, showsMask } from '../../reading/masks.ts';
import { hasRightMask, newMessages, saysSomethingNew } from '../../reading/messages.ts';
import { DISPLAY_ALSO_PRINTS, MASK_NOT_REDRAWN } from '../mistakes/functions.ts';
import * as say from '../mistakes/play.ts';
import type { Subject } from '../subject.ts';
import { firstReplies } from './hit.ts';
import { neverDrawsMask } from './opening.ts';

/** Until guesses are remembered, the mask stays blank. */
function drawsMask(exchange: Exchange): boolean {
  return hasRightMask(exchange) || showsMask(exchange.text, exchange.round.word, []);
}

export async function judgeMaskRedrawn(game: ReadyGame, subject: Subject): Promise<Finding> {
  const hit = exchangeOf(await game.play(game.hits), 0);
  if (drawsMask(hit) || (await neverDrawsMask(game, subject))) return PASS;
  return failed(MASK_NOT_REDRAWN, evidenceAt(hit));
}

/** A `display_word` that prints is right too, as long as the player sees the word once a turn. */
export async function judgeShownOnce(subject: Subject): Promise<Finding> {
  const [call] = await subject.call([callOf('display_word', 'banana', [])]);
  const returned = call?.value?.json;
  if (!call || typeof returned !== 'string' || !hasPrinted(call)) return PASS;
  const stages = linesOf(printedText(call.events)).filter(
    (line) => line.trim() !== '' && returned.trim().startsWith(line.trim()),
  );
  if (stages.length === 0) return PASS;
  const twice = failed(DISPLAY_ALSO_PRINTS, callEvidence(call));
  if (stages.length > 1) return twice;
  const game = await subject.game();
  const hit = exchangeOf(await game.play(game.hits), 0);
  const isRepeated = (turn: Exchange): boolean =>
    linesOf(turn.text).filter((text) => drawsMask({ ...turn, text })).length > 1;
  return [game.opening, hit].some(isRepeated) ? twice : PASS;
}

/** Fails when hits and misses all get one and the same message, and nothing else ever happens. */
export async function judgeLettersAccepted(game: ReadyGame): Promise<Finding> {
  const games = await Promise.all([game.play(game.hits), game.play(game.misses)]);
  const [first, ...rest] = games.flatMap(({ exchanges }) => exchanges);
  if (!first || games.some(({ goesOn }) => !goesOn)) return PASS;
  const isSame = rest.every(({ text }) => text === first.text);
  const isRefusal = isSame && !drawsMask(first) && saysSomethingNew(first, [game.opening]);
  return isRefusal ? failed(say.EVERY_LETTER_REFUSED, evidenceAt(first)) : PASS;
}

/** The task asks for two messages, where a finished game may make do with a counter. */
export async function judgeToldApart(game: ReadyGame): Promise<Finding> {
  const [hit, miss] = await firstReplies(game);
  if (saysSomethingNew(hit, [miss])) return PASS;
  if (saysSomethingNew(miss, [hit])) return failed(say.HIT_NOT_ANNOUNCED, evidenceAt(hit));
  return failed(say.REPLIES_ALIKE, evidenceAt(miss), { hit: hit.typed });
}

/** The letters in one of the lists once the game waits again; null if the student has no such list. */
function lettersIn({ last }: Played, name: string): Json[] | null {
  const value = last.run.variables[name];
  return typeof value === 'string' || Array.isArray(value) ? [...value] : null;
}

/** The fault shows in a list and not on the screen, so its replay watches the lists too. */
function evidenceInLists({ last }: Played): Evidence {
  const evidence = evidenceAt(last);
  return { ...evidence, replay: { ...evidence.replay, watch: last.run.script.watch } };
}

/** A guess that is turned away must not join `guessed_letters`. */
async function judgeNotListed(
  { hits: [hit], play }: ReadyGame,
  refused: readonly string[],
): Promise<Finding> {
  const [plain, ...games] = await Promise.all([
    play([hit]),
    ...refused.map((typed) => play([hit, typed])),
  ]);
  const count = (played: Played): number => lettersIn(played, 'guessed_letters')?.length ?? 0;
  const listed = games.find((played) => count(played) > count(plain));
  return listed ? failed(say.REFUSAL_LISTED, evidenceInLists(listed)) : PASS;
}

/** An invalid guess that was let through is remembered, and called a repeat the second time. */
export async function judgeRefusalForgotten(game: ReadyGame): Promise<Finding> {
  const [hit] = game.hits;
  const repeated = await game.play([hit, hit]);
  const aboutRepeats = newMessages(exchangeOf(repeated, 1), [exchangeOf(repeated, 0)]);
  for (const typed of ['7', 'zq']) {
    const played = await game.play([hit, typed, typed]);
    const [first, second] = [exchangeOf(played, 1), exchangeOf(played, 2)];
    const isCalledRepeat = newMessages(second, [first]).some((line) => aboutRepeats.includes(line));
    if (isCalledRepeat && !saysSomethingNew(first, [second]))
      return failed(say.REFUSAL_CALLED_REPEAT, evidenceAt(second));
  }
  return judgeNotListed(game, ['7', 'zq', '']);
}

export function judgeRepeatForgotten(game: ReadyGame): Promise<Finding> {
  return judgeNotListed(game, [game.hits[0]]);
}

/** The student may have given the list another name. */
async function holdsUnderAnyName(
  runner: Runner,
  { last }: Played,
  letters: readonly string[],
): Promise<boolean> {
  const { heldWords, holders } = await runner.run({
    ...last.run.script,
    watch: { heldWords: true },
  });
  return holders.flat().some((holder) => {
    const held = new Set(
      lettersOnly(heldWords.filter((_, index) => holders[index]?.includes(holder)).join('')),
    );
    return held.size === letters.length && letters.every((letter) => held.has(letter));
  });
}

export async function judgeHitRemembered(
  game: ReadyGame,
  { settings, runner }: Subject,
): Promise<Finding> {
  const [hit, ...others] = game.hits;
  const miss = game.misses.slice(0, settings.hangman.attempts > 1 ? 1 : 0);
  const scripts = [[hit], [hit, ...miss, ...others.slice(0, -1)]];
  const [won, ...games] = await Promise.all([
    game.play(game.hits),
    ...scripts.map((script) => game.play(script)),
  ]);
  // A game that can already be won keeps its hits in its own way.
  if (endsOnLastGuess(won, game.hits)) return PASS;
  for (const played of games) {
    const got = lettersIn(played, 'correct_letters');
    const wanted = correctLetters(played.last.round);
    if (!got) {
      if (!played.goesOn || (await holdsUnderAnyName(runner, played, wanted))) continue;
      return unchecked('There is no `correct_letters`, and no other variable holds the hits.');
    }
    const letters = new Set(
      got.map((letter) => (typeof letter === 'string' ? normalise(letter) : '')),
    );
    if (letters.size === wanted.length && wanted.every((letter) => letters.has(letter))) continue;
    return failed(say.HIT_NOT_REMEMBERED, evidenceInLists(played), { wanted, got });
  }
  return PASS;
}
