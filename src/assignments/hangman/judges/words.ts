// The program's words: they vary, and each can be won. One with a capital, a space or an accent may
// be one that no guesses can complete.
import { contains, find, importsOf, nodesOf, targetsOf } from '../../../checker/code.ts';
import { within } from '../../../syntax/tree.ts';
import { failed, judgeEach, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import { placesOf } from '../../../engine/round.ts';
import { codeOf } from '../../../python/program.ts';
import type { Place } from '../../../python/protocol.ts';
import { endsOnLastGuess, type Game, type Played, type ReadyGame } from '../../player/game.ts';
import { isOdd, kindOf, lettersOnly } from '../../player/letters.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { showsMask, showsPlaces } from '../../reading/masks.ts';
import { hasRightMask } from '../../reading/messages.ts';
import { SAME_WORD, UNGUESSABLE_WORD } from '../mistakes/functions.ts';
import { isReady, secretsOf, type Start } from '../starts.ts';
import type { Subject } from '../subject.ts';
import { pickedWords, readsCourseFile } from './choose-word.ts';
import { survival } from './costs.ts';

const SEEDS_TO_CONFIRM = [2, 3, 4, 5, 6];
const MOST_SEEDS = 240;
const MOST_SLOW_SEEDS = 24;
/** A word of a short list is all but sure to have come up by then. */
const SEEDS_PER_WORD = 7;
const LONGEST_LIST_PLAYED_WHOLE = 12;
const SEEDS_AT_A_TIME = 3;
const STEPS_OF_A_SLOW_START = 20_000;

/** The last line that gives the secret's variable a value. */
export function placeOfPick({ runner: { program }, starts, first }: Subject): Place | null {
  const calls = find(program, 'choose_word');
  const pick = nodesOf(program, 'AssignStatement').findLast((node) =>
    first.pick
      ? within(node).some((part) => calls.includes(part))
      : targetsOf(node).includes(starts.holders.name ?? ''),
  );
  return pick?.place ?? null;
}

/** For a program whose `choose_word`, if it has one, is not taken at its word. */
export async function judgeWordVaries(subject: Subject): Promise<Finding> {
  const {
    first,
    starts,
    runner: { program },
  } = subject;
  if (first.pick) return PASS;
  const { word, secret, hits, opening, play } = await subject.game();
  const sorted = (text: string): string => [...text].sort().join();
  const isJumbled = (other: string): boolean =>
    sorted(other) === sorted(secret) && !codeOf(program).includes(other);
  if (await subject.findStart((other) => other !== secret && !isJumbled(other))) return PASS;
  if (await subject.findStart((other) => other !== secret))
    return unchecked('The word has the same letters in every game, only in another order.');
  if (opening.lines.some((line) => lettersOnly(line) === word))
    return unchecked('A player types the word, so the program does not choose one.');
  const [own, ...others] = await Promise.all([
    play(hits),
    ...SEEDS_TO_CONFIRM.map(async (seed) => (await starts.at(seed)).play(hits)),
  ]);
  const fit = ({ exchanges }: Played): number => exchanges.filter(hasRightMask).length;
  if (others.some((other) => fit(other) < fit(own)) && secret === word) return PASS;
  // The order of a set and the date change from run to run on a desktop, but not here.
  if (
    !importsOf(program).includes('random') &&
    contains(program, '_.pop()', 'time.time', 'time.time_ns', 'datetime')
  )
    return unchecked('The word is the same in every run here, but it may vary on a desktop.');
  return failed(SAME_WORD, evidenceAt(opening), {}, placeOfPick(subject));
}

/** A capital that stays blank when its letter is guessed has not been found. */
function hidesCapital(secret: string, { exchanges }: Played): boolean {
  const last = exchanges.at(-2);
  if (!last || !/^[A-Z][a-z]+$/.test(secret) || hasRightMask(last)) return false;
  const { word, guessedLetters } = last.round;
  const [, ...rest] = placesOf(word, guessedLetters);
  return rest.some(Boolean) && showsPlaces(last.text, word, [null, ...rest]);
}

/** The attempt to win this word, if it failed; null if the word can be won. */
async function failedWin(game: Game, allowed: number | null): Promise<Played | null> {
  const { secret, word, misses, opening } = game;
  const unaccented = word.normalize('NFD').replaceAll(/\p{M}/gu, '');
  const tries = [word, unaccented].map(async (spelling) => {
    const letters = distinctLetters(spelling).filter(
      (letter) => !opening.round.guessedLetters.includes(letter),
    );
    // Without this miss, a loss and a win would come on the same guess.
    const lead = letters.length === allowed && allowed > 1 ? misses.slice(0, 1) : [];
    const guesses = [...lead, ...letters];
    const played = unbroken(await game.play(guesses));
    return endsOnLastGuess(played, guesses) && !hidesCapital(secret, played) ? null : played;
  });
  const [first = null, second] = await Promise.all(tries);
  return second === null ? null : first;
}

/** With no plain word to compare, only the mask can show that the word itself is to blame. */
async function refusesOwnLetters({ word, secret, play }: ReadyGame): Promise<boolean> {
  if (!isOdd(secret)) return false;
  const letters = distinctLetters(word);
  const exchanges = (await play(letters)).exchanges.slice(0, letters.length - 1);
  const hidesFirst = exchanges.some(({ text, round }) =>
    [[], round.guessedLetters.slice(1)].some((shown) => showsMask(text, word, shown)),
  );
  return hidesFirst && !exchanges.some(hasRightMask);
}

function unguessable({ secret }: Game, { last }: Played): Finding {
  const string = nodesOf(last.run.program, 'String').find(({ text }) => text.includes(secret));
  // One string may hold a whole list, over many lines.
  const linesAbove = string?.text.slice(0, string.text.indexOf(secret)).split('\n').slice(1) ?? [];
  const place = string && { ...string.place, line: string.place.line + linesAbove.length };
  return failed(UNGUESSABLE_WORD, evidenceAt(last), {}, place);
}

export async function judgeGuessable(subject: Subject): Promise<Finding> {
  if (!secretsOf(await subject.sample()).some(isOdd)) return PASS;
  const game = await subject.game();
  return (await refusesOwnLetters(game)) ? unguessable(game, await game.play(game.hits)) : PASS;
}

/** The words that `choose_word` gives, or else those of as many games as it takes to see them all. */
async function everyWord(subject: Subject): Promise<string[]> {
  const seen = secretsOf(await subject.sample());
  const sampled = subject.first.pick ? await pickedWords(subject) : [];
  if (sampled.length > 0 || seen.length === 0) return [...seen, ...sampled];
  // Each start is slow if it reads a long file, or must be played to find its word.
  const isSlow =
    readsCourseFile(subject) ||
    subject.first.opening.run.steps > STEPS_OF_A_SLOW_START ||
    !subject.starts.holders.name;
  return secretsOf(
    await subject.starts.until(() => false, isSlow ? MOST_SLOW_SEEDS : MOST_SEEDS, SEEDS_PER_WORD),
  );
}

/** A game at each word that comes up, if there are few enough to play them all. */
export async function shortList(subject: Subject): Promise<Start[]> {
  const words = new Set(await everyWord(subject));
  if (words.size > LONGEST_LIST_PLAYED_WHOLE) return [];
  const starts = [...(await subject.sample())];
  const startAt = (word: string): Start | undefined =>
    starts.find((start) => isReady(start) && start.secret === word);
  while (![...words].every(startAt) && starts.length < words.size * SEEDS_PER_WORD) {
    const seeds = Array.from({ length: SEEDS_AT_A_TIME }, (_, index) => starts.length + index + 1);
    starts.push(...(await Promise.all(seeds.map((seed) => subject.starts.at(seed)))));
  }
  return [...words].flatMap((word) => startAt(word) ?? []);
}

export async function judgeWinnable(subject: Subject): Promise<Finding> {
  const oddWords = (await everyWord(subject)).filter(isOdd);
  if (oddWords.length === 0) return PASS;
  const game = await subject.game();
  const { misses: allowed } = await survival(game, []);
  const ownFailure = await failedWin(
    await subject.starts.at(game.opening.run.script.seed),
    allowed,
  );
  if (ownFailure) {
    if (/\P{L}/u.test(game.secret)) return unguessable(game, ownFailure);
    return unchecked('No game can be won yet, so not every word could be tried.');
  }
  const starts = (await shortList(subject)).filter(({ secret }) => isOdd(secret));
  for (const kind of new Set(oddWords.map(kindOf))) {
    const start = await subject.findStart((secret) => kindOf(secret) === kind, MOST_SEEDS);
    if (!start) return unchecked('A word with a capital, an accent or a sign never came up.');
    starts.push(start);
  }
  return judgeEach([...new Set(starts)], async (start) => {
    const failure = await failedWin(start, allowed);
    return failure ? unguessable(start, failure) : PASS;
  });
}
