// Follows Hangman or Secret Word Reveal, by having the checker's player make the same guesses.
import { sittingFigure, type RoundScore } from '../../charts/sitting-figure.ts';
import type { Run } from '../../checker/runner.ts';
import { normalise } from '../../engine/letters.ts';
import { printedText, startOfLastTurn } from '../../python/transcript.ts';
import { isReady, type Starts } from '../hangman/starts.ts';
import { isOver } from '../player/game.ts';
import { lettersOnly, missesFor } from '../player/letters.ts';
import { lineSaying } from '../reading/meaning.ts';
import { EMPTY_SCENE, type Spectator } from './scene.ts';
import { lettersTyped, outcomeOf, placesShown, sceneOf, type Followed } from './word-scene.ts';

export interface Scoring {
  /** What the game calls one word. */
  readonly unit: string;
  readonly note: string;
  /** Undefined when the program's last words do not bear the score out. */
  readonly scoreOf: (missesLeft: number | 'lost', lastWords: string) => number | undefined;
}

function saysLost(text: string): boolean {
  return lineSaying('lost', text.split('\n')) !== undefined;
}

export function wordSpectator(starts: Starts, scoring: Scoring): Spectator {
  const scores: RoundScore[] = [];
  let game: Followed | null = null;
  let asksForLetter = false;

  /** Found by missing until the game ends, so it is the program's own count. */
  async function withMissesLeft(seed: number, now: Followed): Promise<Followed> {
    const misses = missesFor(now.word).filter((letter) => !lettersTyped(now).includes(letter));
    const lost = await (await starts.at(seed, now.start)).play([...now.guesses, ...misses]);
    if (!isOver(lost)) return { ...now, misses: null };
    const left = lost.exchanges.length - now.guesses.length;
    return { ...now, misses: { left, allowed: Math.max(left, now.misses?.allowed ?? 0) } };
  }

  function ended(last: Followed, lastWords: string): Followed {
    const isMiss = !last.word.includes(lettersOnly(last.typed.at(-1) ?? ''));
    const { misses } = last;
    const wasLastMiss = isMiss && misses?.left === 1;
    const over = {
      ...last,
      isOver: true,
      isToldLost: saysLost(lastWords),
      misses: wasLastMiss ? { ...misses, left: 0 } : misses,
    };
    const outcome = outcomeOf(over);
    const left = outcome === 'won' ? misses?.left : outcome;
    const score = left === undefined ? undefined : scoring.scoreOf(left, lastWords);
    if (score !== undefined) scores.push({ word: over.word, score });
    return over;
  }

  /** Null when the student answered some other question in another way than the checker does. */
  async function carryOn(run: Run, last: Followed): Promise<Followed | null> {
    const { seed } = run.script;
    const played = await (await starts.at(seed, last.start)).play(last.guesses);
    if (!printedText(played.last.run.events).startsWith(printedText(run.events))) return null;
    const { text, to } = played.last;
    // Until then it is at a pause, and may have more to say.
    const hasCaughtUp = run.events.length >= to;
    asksForLetter = played.goesOn && hasCaughtUp;
    if (played.error) return last;
    return isOver(played) ? ended(last, text) : withMissesLeft(seed, last);
  }

  /** The game, if it has just been won or lost at some other question, such as "Solve it?". */
  async function endedAside(run: Run, last: Followed): Promise<Followed | null> {
    const { seed, lines } = run.script;
    const replyFrom = startOfLastTurn(run.events);
    const reply = printedText(run.events.slice(replyFrom));
    const typed = lines.slice(-1).filter((line) => normalise(line) === last.word);
    if (run.ending.kind === 'error' || (typed.length === 0 && !saysLost(reply))) return null;
    const next = await starts.at(seed, lines);
    if (isReady(next) && next.word === last.word) return null;
    return ended({ ...last, typed: [...last.typed, ...typed], replyFrom }, reply);
  }

  /** The game that waits for a guess here, if one does. It may be one that was lost track of. */
  async function pickUp({ script: { seed, lines } }: Run): Promise<Followed | null> {
    const found = await starts.at(seed, lines);
    if (!isReady(found) || found.opening.lines.length > lines.length) return null;
    const { word } = found;
    const fresh = { word, typed: [], places: [], misses: null, isOver: false, replyFrom: 0 };
    const known = game?.word === word && !game.isOver ? game : fresh;
    const picked = await withMissesLeft(seed, { ...known, start: lines, guesses: [] });
    // Where no run of misses ends the game, the question was not for a guess after all.
    asksForLetter = picked.misses !== null;
    return asksForLetter ? picked : null;
  }

  return {
    async see(run) {
      const line = run.script.lines.at(-1);
      if (line === undefined) game = null;
      else if (game && asksForLetter) {
        const [guesses, typed] = [
          [...game.guesses, line],
          [...game.typed, line],
        ];
        game = { ...game, guesses, typed, replyFrom: startOfLastTurn(run.events) };
      }
      asksForLetter = false;
      const carried =
        game && !game.isOver ? ((await carryOn(run, game)) ?? (await endedAside(run, game))) : null;
      game = carried ?? game;
      if ((!carried || carried.isOver) && run.ending.kind === 'waiting') {
        game = (await pickUp(run)) ?? game;
      }
      if (!game) return { ...EMPTY_SCENE, asksForLetter };
      const reply = printedText(run.events.slice(game.replyFrom));
      game = { ...game, places: placesShown(game, reply) };
      return sceneOf(game, reply, asksForLetter);
    },
    figure: () => (scores.length > 0 ? sittingFigure(scores, scoring.unit, scoring.note) : null),
  };
}
