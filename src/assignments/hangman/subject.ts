// What Hangman's judges share, and the choice of the word that most of them play. Diagnoses made
// with the wrong word would all be false, so that word is confirmed first.
import { callsOf, type Call } from '../../checker/calls.ts';
import { CannotTell } from '../../checker/finding.ts';
import type { Options } from '../../checker/report.ts';
import type { Runner } from '../../checker/runner.ts';
import { codeOf } from '../../python/program.ts';
import type { FunctionCall } from '../../python/protocol.ts';
import { shownText } from '../../python/transcript.ts';
import { isOver, ready, type Game, type Played, type ReadyGame } from '../player/game.ts';
import { hasDoubledLetter, rankOf } from '../player/letters.ts';
import { blanksIn, showsWord } from '../reading/masks.ts';
import { hasRightMask } from '../reading/messages.ts';
import { remembered } from '../../checker/remembered.ts';
import { createStarts, givesLetters, isReady, type Start, type Starts } from './starts.ts';

const SEEDS_FOR_A_GOOD_SECRET = 24;
const SEEDS_PER_WORD = 3;

export interface Subject extends Options {
  readonly runner: Runner;
  readonly starts: Starts;
  /** The program under its first seed, up to its first guess. */
  readonly first: Start;
  /** The same under several seeds. */
  readonly sample: () => Promise<Start[]>;
  /** A game that waits for its first guess at such a word, if one comes up. */
  readonly findStart: (
    isWanted: (secret: string) => boolean,
    mostSeeds?: number,
  ) => Promise<Start | undefined>;
  readonly call: (calls: readonly FunctionCall[]) => Promise<Call[]>;
  /** The word to play. Rejects with CannotTell when there is none. */
  readonly game: () => Promise<ReadyGame>;
}

/** The games that wait for a guess at a known word, the word that shows the most faults first. */
export function bestStarts(starts: readonly Start[]): Start[] {
  const merit = (start: Start): number => {
    const { secret, word, hits, opening } = start;
    return rankOf([
      hits.length >= 3,
      givesLetters(start),
      /^[a-z]+$/i.test(secret),
      secret === word,
      // A word that the source holds twice may be part of a message.
      codeOf(opening.run.program).toLowerCase().split(word).length <= 2,
      // An x may be the blank.
      !word.includes('x') || blanksIn(opening.text, word).length > 0,
      hasDoubledLetter(word),
      hits.length >= 4 && hits.length <= 9,
    ]);
  };
  const oneForEachWord = new Map(
    starts
      .filter(isReady)
      .toReversed()
      .map((start) => [start.secret, start]),
  );
  return [...oneForEachWord.values()].reverse().sort((a, b) => merit(b) - merit(a));
}

function swapCase(text: string): string {
  return text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase();
}

/** A game that takes capitals alone has one fault, and is judged on the rest in capitals. */
export async function inItsOwnCase(start: Start): Promise<ReadyGame> {
  const game = ready(start);
  const [hit] = game.hits;
  const reveals = async (typed: string): Promise<boolean> =>
    hasRightMask((await game.play([typed])).last);
  const needsCapitals =
    game.secret !== game.word && !(await reveals(hit)) && (await reveals(swapCase(hit)));
  return needsCapitals ? { ...game, play: (guesses) => game.play(guesses.map(swapCase)) } : game;
}

/** For a program that got no further than this. */
export function whyNotPlayed({ opening: { run, error } }: Game): string {
  const asked = run.events.findLast((event) => event.kind === 'input');
  if (error) return 'An error stops the program before it asks for a guess.';
  if (!asked) return 'The program ends without asking for a guess.';
  const before = shownText(run.events.slice(0, run.events.indexOf(asked)));
  const question = `${before}${asked.prompt}`.trim().split('\n').at(-1);
  return run.ending.kind === 'waiting'
    ? `No answer that the checker tried at \`${question}\` showed it a secret word to play for.`
    : `The program ends after \`${question}\`, without asking for a guess.`;
}

/** A whole game that goes the same way whichever word was picked, if there is one. */
export async function gameIgnoringPick(starts: readonly Start[]): Promise<Played | undefined> {
  const [start, ...others] = bestStarts(starts).filter(({ pick }) => pick);
  const other = others.find(({ word }) => word !== start?.word);
  if (!start || !other) return undefined;
  const guesses = [...start.hits, ...start.misses];
  const [played, twin] = await Promise.all([start.play(guesses), other.play(guesses)]);
  const said = ({ exchanges }: Played): string => exchanges.map(({ text }) => text).join();
  if (!isOver(played) || played.exchanges.length <= 1 || said(played) !== said(twin))
    return undefined;
  // One of the two picks may happen to be the word that is always played.
  return played.exchanges.some(hasRightMask) ? twin : played;
}

async function isConfirmed(
  { word, opening, hits, misses, play }: Game,
  { pick }: Start,
): Promise<boolean> {
  const [win, loss] = await Promise.all([play(hits), play(misses)]);
  if (win.exchanges.some(hasRightMask) || showsWord(loss.last.text, word)) return true;
  // A half-built game shows nothing yet, but it picks once, or it asks for a letter.
  if (!pick) return /letter|guess/i.test(opening.text.trimEnd().split('\n').at(-1) ?? '');
  return opening.run.returns.filter(({ name }) => name === pick.name).length === 1;
}

/** A game's end is found by a change of question, so one `input()` that asks both hides it. */
async function asksAgainAtGuessPrompt({ hits, play }: Game): Promise<boolean> {
  const won = await play(hits);
  if (!won.goesOn) return false;
  const startsAgain = async (answer: string): Promise<boolean> =>
    (await play([...hits, answer])).last.run.returns.length > won.last.run.returns.length;
  const [no, ...yeses] = await Promise.all(['n', 'y', 'yes'].map(startsAgain));
  return !no && yeses.includes(true);
}

async function chooseGame(starts: readonly Start[]): Promise<ReadyGame> {
  const [start] = bestStarts(starts);
  if (!start) throw new CannotTell(starts.map(whyNotPlayed)[0]);
  const game = await inItsOwnCase(start);
  const [isUsed, ignored, hidesItsEnd] = await Promise.all([
    isConfirmed(game, start),
    gameIgnoringPick(starts),
    asksAgainAtGuessPrompt(game),
  ]);
  if (hidesItsEnd)
    throw new CannotTell(
      'One `input()` reads both guesses and "Play again?", which hides the end.',
    );
  if (isUsed && !ignored) return game;
  throw new CannotTell(
    start.pick
      ? 'The game does not seem to use a word that `choose_word` returned.'
      : whyNotPlayed(start),
  );
}

function hasGoodSecret({ secret, hits }: Game): boolean {
  return /^([a-z]{4,}|[A-Z]{4,})$/.test(secret) && hasDoubledLetter(secret) && hits.length > 1;
}

/** Nothing more is run until a judge asks for it. */
export async function prepare(runner: Runner, { settings, playOnly }: Options): Promise<Subject> {
  const starts = createStarts(runner, playOnly);
  const first = await starts.at(1);
  const sample = remembered(() =>
    starts.until(hasGoodSecret, SEEDS_FOR_A_GOOD_SECRET, SEEDS_PER_WORD),
  );
  return {
    runner,
    settings,
    playOnly,
    starts,
    first,
    sample,
    async findStart(isWanted, mostSeeds = SEEDS_FOR_A_GOOD_SECRET) {
      const isIt = (start: Start): boolean => isReady(start) && isWanted(start.secret);
      return (await starts.until(isIt, mostSeeds)).find(isIt);
    },
    // A name or a menu may be asked for at the top of the file.
    call: async (calls) =>
      callsOf(await runner.run({ seed: first.seed, lines: first.opening.lines, calls })),
    game: remembered(async () => chooseGame(await sample())),
  };
}
