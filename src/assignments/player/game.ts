// One secret word, played by the program and by the engine side by side. The rules that the games
// share are judged on this.
import { CannotTell } from '../../checker/finding.ts';
import { alphabetOf, normalise, validateGuess } from '../../engine/letters.ts';
import { missesLeft, startRound, statusOf, type Round } from '../../engine/round.ts';
import type { PythonError } from '../../python/protocol.ts';
import { blankSymbols, type Places } from '../reading/masks.ts';
import type { Reply } from '../reading/messages.ts';
import { remembered } from '../../checker/remembered.ts';
import { hitsFor, lettersOnly, missesFor } from './letters.ts';
import type { Player } from './player.ts';
import { unbroken, type Move, type Position } from './position.ts';

/** Stands in for the word of a game whose word was not seen. */
export const UNSEEN_WORD = 'unseen';

/** One guess and the program's side of it, up to and including the next prompt for a guess. */
export interface Exchange<Kind extends string = string> extends Position<Kind>, Reply {
  /** Whether the rules turn this guess down. */
  readonly isRefused: boolean;
}

export interface Played<Kind extends string = string> {
  readonly exchanges: readonly Exchange<Kind>[];
  /** The last of those, or the opening if there is none. */
  readonly last: Exchange<Kind>;
  /** Whether the program asks for another guess. */
  readonly goesOn: boolean;
  readonly error: PythonError | undefined;
}

/** A game before its first guess. It can be played from there again and again. */
export interface Game<Kind extends string = string> {
  /** The word as the program holds it; empty when none was seen. */
  readonly secret: string;
  /** Its letters alone, made small. */
  readonly word: string;
  readonly opening: Exchange<Kind>;
  /** The letters to find, a doubled one first. */
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  /** Types the guesses in turn until the game is over, and answers any other question. */
  readonly play: (guesses: readonly string[]) => Promise<Played<Kind>>;
}

type TwoOrMore = readonly [string, string, ...string[]];

/** A game with enough letters to judge the rules by. */
export interface ReadyGame<Kind extends string = string> extends Game<Kind> {
  readonly hits: TwoOrMore;
  readonly misses: TwoOrMore;
}

export interface Terms<Kind extends string> {
  /** The kind of question that takes a guess. */
  readonly guess: Kind;
  /** The moves that lead from an accepted guess to the next one, such as declining an offer. */
  readonly between?: readonly Move<Kind>[];
  /** Play stops where the rules end the game. Left out, only the program ends it. */
  readonly missesAllowed?: number;
  /** The places that show their letters from the start. */
  readonly given?: Places;
}

/** The round after each line. Unlike the engine's own loop, it goes on when the game is over. */
export function roundsAfter(round: Round, lines: readonly string[]): Round[] {
  return lines.map((line) => {
    const guess = normalise(line);
    const isRefused = validateGuess(guess, round.guessedLetters, round.alphabet) !== null;
    if (!isRefused) round = { ...round, guessedLetters: [...round.guessedLetters, guess] };
    return round;
  });
}

export function gameAt<Kind extends string>(
  player: Player<Kind>,
  start: Position<Kind>,
  secret: string,
  { guess, between = [], missesAllowed, given = [] }: Terms<Kind>,
): Game<Kind> {
  const word = lettersOnly(secret) || UNSEEN_WORD;
  const alphabet = alphabetOf([word]);
  const isHidden = (letter: string): boolean =>
    [...word].some((each, place) => each === letter && !given[place]);
  const found = hitsFor(word).filter((letter) => !isHidden(letter));
  const opening: Exchange<Kind> = {
    ...start,
    secret: secret === '' ? undefined : { word: secret, guesses: [], given: found },
    typed: '',
    isRefused: false,
    round: {
      ...startRound(word, missesAllowed ?? alphabet.length, alphabet),
      guessedLetters: found,
    },
    blanks: blankSymbols(start.text, word),
    given,
  };

  async function play(lines: readonly string[]): Promise<Played<Kind>> {
    const rounds = [opening.round, ...roundsAfter(opening.round, lines)];
    const isEnd = (round: Round): boolean => statusOf(round) === 'won' || missesLeft(round) <= 0;
    const end = missesAllowed === undefined ? -1 : rounds.findIndex(isEnd);
    const turns = lines.slice(0, end < 0 ? undefined : end).map((typed, index) => {
      const [before, round = opening.round] = rounds.slice(index);
      const isRefused = round === before;
      const moves = [{ kind: guess, typed }, ...(isRefused ? [] : between)];
      return { typed, round, isRefused, moves };
    });
    const positions = await player.play(
      opening,
      turns.flatMap(({ moves }) => moves),
    );
    const exchanges = turns.flatMap(({ typed, round, isRefused, moves }) => {
      const own = positions.splice(0, moves.length);
      const [first, last] = [own[0], own.at(-1)];
      if (!first || !last) return [];
      const text = own.map((at) => at.text).join('');
      const { blanks } = opening;
      return [{ ...last, from: first.from, text, typed, round, isRefused, blanks, given }];
    });
    const last = exchanges.at(-1) ?? opening;
    return { exchanges, last, goesOn: last.next === guess, error: last.error };
  }

  const hits = hitsFor(word).filter(isHidden);
  return { secret, word, opening, hits, misses: missesFor(word), play: remembered(play) };
}

export function ready<Kind extends string>(game: Game<Kind>): ReadyGame<Kind> {
  const [hit1, hit2, ...hits] = game.hits;
  const [miss1, miss2, ...misses] = game.misses;
  if (!hit1 || !hit2 || !miss1 || !miss2) {
    throw new CannotTell('The checker needs a word with at least two different letters.');
  }
  return { ...game, hits: [hit1, hit2, ...hits], misses: [miss1, miss2, ...misses] };
}

/** The reply to a guess, counting from 0, provided that the game got through it. */
export function exchangeOf<Kind extends string>(
  played: Played<Kind>,
  index: number,
): Exchange<Kind> {
  return unbroken(played.exchanges[index] ?? (played.error && played.last));
}

export function isOver({ goesOn, error }: Played): boolean {
  return !goesOn && !error;
}

export function endsOnLastGuess(played: Played, guesses: readonly string[]): boolean {
  return isOver(played) && played.exchanges.length === guesses.length;
}

/** The exchanges after which the program asked for another guess. */
export function unfinished<Kind extends string>(played: Played<Kind>): readonly Exchange<Kind>[] {
  return played.goesOn ? played.exchanges : played.exchanges.slice(0, -1);
}

/** A second hit, unless it would win the game. */
export function spareHit({ hits }: Game): string[] {
  return hits.slice(1, -1).slice(0, 1);
}

/** The guesses, and then every miss that is not among them. */
export function thenMisses({ misses }: Game, guesses: readonly string[]): string[] {
  return [...guesses, ...misses.filter((miss) => !guesses.includes(miss))];
}

/** A game with every kind of guess in it, that ends in a loss. */
export function everyKindOfGuess(game: ReadyGame): string[] {
  const [[hit], [miss], spare] = [game.hits, game.misses, spareHit(game)];
  return thenMisses(game, [hit, hit, ...spare, ...spare, '7', '', miss, miss]);
}

/** A win with one miss in it, after the first hit. */
export function winWithAMiss({ hits, misses }: ReadyGame): string[] {
  return hits.toSpliced(1, 0, misses[0]);
}

/** Hits and misses by turns, each against the order of the alphabet, and one hit short of a win. */
export function mixedGuesses({ hits, misses }: Game): string[] {
  const [first = '', ...rest] = hits.slice(0, -1);
  const found = [first, ...rest.toSorted().reverse()];
  return misses.flatMap((miss, index) => [...found.slice(index, index + 1), miss]);
}
