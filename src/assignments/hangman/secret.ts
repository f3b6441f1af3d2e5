// Works out a game's secret from the words that the program holds and from how it plays.
import { distinctLetters, isLetter } from '../../engine/letters.ts';
import type { Json, RunResult } from '../../python/protocol.ts';
import { endsOnLastGuess, type Exchange, type Game } from '../player/game.ts';
import { lettersOnly } from '../player/letters.ts';
import { linesOf, partMasksIn, showsBlanks, showsMask, showsWord } from '../reading/masks.ts';
import { hasRightMask } from '../reading/messages.ts';

/** Common letters first, so that a few are found before the game is lost. */
const COMMON_LETTERS = [...'eaiotrnslucpdmhgbfkwvzxjqy'];
const MOST_DIFFERENT_LETTERS = 19;
const SECRET_NAME = /word|secret|answer|solution|target|chosen/i;

/** A word that may be the secret. */
export interface Candidate {
  readonly word: string;
  readonly holders: readonly string[];
  /** Enough points to it for a game that shows nothing to be judged by it. */
  readonly isLikely: boolean;
  /** The screen has a place for each of its letters. */
  readonly fits: boolean;
}

/** The word in a value, be it the word alone or a pair in either order. */
export function wordIn(value: Json): string | null {
  const word = (Array.isArray(value) ? value : [value]).find((item) => typeof item === 'string');
  return word !== undefined && [...word].some(isLetter) ? word : null;
}

/** The gaps between the words of a phrase make its blanks uneven. */
export function isPhrase(secret: string): boolean {
  return /\P{L}/u.test(secret.trim());
}

/** Not one item of a list. */
export function isOwnHolder(holder: string): boolean {
  return !holder.includes('[]');
}

/** The words that a waiting program holds, the likeliest first. `shown` is what it has printed. */
export function candidatesIn(run: RunResult, shown: string): Candidate[] {
  const drawn = run.returns
    .flatMap(({ value }) => [value.json].flat())
    .filter((item) => typeof item === 'string');
  const words = new Set([...run.heldWords, ...drawn]);
  const scored = [...words].flatMap((word, index) => {
    const letters = lettersOnly(word);
    if (letters.length < 2 || distinctLetters(letters).length > MOST_DIFFERENT_LETTERS) return [];
    const holders = run.holders[index] ?? [];
    const names = holders.filter(isOwnHolder).map((holder) => holder.replace(/^[^.]*/, ''));
    const isNamed = names.some((name) => SECRET_NAME.test(name));
    const isDrawn = drawn.some((pick) => lettersOnly(pick) === letters);
    const givesLetters = (): boolean => partMasksIn(shown, letters).some(({ isWhole }) => isWhole);
    const fits = showsBlanks(shown, letters) || (names.length > 0 && givesLetters());
    const isPlain = /^\p{L}+$/u.test(word.trim());
    // A row of one letter is the blanks themselves.
    if (distinctLetters(letters).length === 1) return [];
    const signs = [names.length > 0, fits, isNamed, isDrawn].filter(Boolean).length;
    const isLikely = signs >= (isPlain || isDrawn ? 2 : 3);
    return [{ word, holders, fits, isLikely, score: signs + Number(isPlain) }];
  });
  // A word's letters, each once, are a shorter word that can pass for it.
  const fitting = scored
    .filter(({ isLikely, fits }) => isLikely && fits)
    .map(({ word }) => lettersOnly(word));
  const isPartOfAnother = ({ word, fits }: Candidate): boolean =>
    !fits &&
    fitting.some((other) => [...lettersOnly(word)].every((letter) => other.includes(letter)));
  // A phrase may be held a second time without its gaps, but the screen shows them.
  const isClosedUp = ({ word }: Candidate): boolean =>
    !isPhrase(word) &&
    scored.some(
      (other) =>
        isPhrase(other.word) &&
        other.holders.some(isOwnHolder) &&
        other.word.replaceAll(/[ '-]/g, '') === word,
    );
  return scored
    .filter((each) => !isPartOfAnother(each) && !isClosedUp(each))
    .sort((a, b) => b.score - a.score);
}

/** How much of a game this word accounts for: the masks with a letter in them, and its ending. */
function support(seen: readonly Exchange[], word: string, isHeld: boolean): number {
  const letters = lettersOnly(word);
  const typed = seen.map((exchange) => exchange.typed).slice(1);
  const masks = seen.slice(1).filter(({ text }, index) => {
    const guessed = typed.slice(0, index + 1);
    return guessed.some((letter) => letters.includes(letter)) && showsMask(text, letters, guessed);
  });
  const [ending, ...before] = seen.toReversed();
  const shows = ({ text }: Exchange): boolean => showsWord(text, letters);
  const isRevealed = isHeld && ending !== undefined && shows(ending) && !before.some(shows);
  // Part of a longer word fits the same masks, so length counts.
  return (masks.length + Number(isRevealed)) * letters.length;
}

/** Plays the likeliest candidate, and if that does not win, finds the word that a game bears out. */
export async function learnSecret(
  candidates: readonly Candidate[],
  gameFor: (secret: string) => Promise<Game>,
): Promise<string> {
  const [first] = candidates;
  const game = await gameFor(first?.word ?? '');
  if (first) {
    const won = await game.play(game.hits);
    const isDrawn = won.exchanges.slice(0, -1).every(hasRightMask);
    if (isDrawn && endsOnLastGuess(won, game.hits)) return first.word;
  }
  const { exchanges, last } = await game.play(COMMON_LETTERS);
  // A word that is only ever an item of a long list is still shown at the end.
  const printed =
    linesOf(last.text)
      .join(' ')
      .match(/\p{L}{3,}/gu) ?? [];
  const held = candidates.map(({ word, isLikely }) => ({
    word,
    score: support([game.opening, ...exchanges], word, true) * (isLikely ? 2 : 1),
  }));
  const opening = game.opening.text;
  const seen = printed
    .filter((word) => !showsWord(opening, word) && showsBlanks(opening, word))
    .map((word) => ({ word, score: support([game.opening, ...exchanges], word, false) }));
  const isAccounted = held.some(({ score }, index) => score > 0 && candidates[index]?.isLikely);
  const [best] = [...held, ...(isAccounted ? [] : seen)]
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  return best?.word ?? (first?.isLikely ? first.word : '');
}

/** Remembers where a program keeps its secret, so that later games need not be played to find it. */
export class Holders {
  #known: readonly string[] = [];

  learn(secret: string, candidates: readonly Candidate[]): void {
    const all = candidates
      .filter(({ word }) => lettersOnly(word) === lettersOnly(secret))
      .flatMap(({ holders }) => holders);
    const own = all.filter(isOwnHolder);
    if (all.length > 0) this.#known = own.length > 0 ? own : all;
  }

  /** The words that are there now, each once. */
  wordsIn({ heldWords, holders }: RunResult): string[] {
    const words = this.#known.flatMap((name) =>
      heldWords.filter((_, index) => holders[index]?.includes(name)),
    );
    const letters = words.map(lettersOnly);
    return words.filter((word, index) => letters.indexOf(lettersOnly(word)) === index);
  }

  /** The variable's own name, without its function or its object. */
  get name(): string | undefined {
    return /(\w+)\]?$/.exec(this.#known[0] ?? '')?.[1];
  }
}
