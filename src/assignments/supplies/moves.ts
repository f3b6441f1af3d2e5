// The moves of one turn, and a turn that is ready to be played.
import { alphabetOf } from '../../engine/letters.ts';
import { startRound } from '../../engine/round.ts';
import { gameAt, ready, type Exchange, type ReadyGame } from '../player/game.ts';
import { lettersOnly } from '../player/letters.ts';
import type { Player } from '../player/player.ts';
import { lastTyped, unbroken, type Move, type Position } from '../player/position.ts';
import { isSameReply } from '../reading/messages.ts';
import type { Kind } from './questions.ts';

export type At = Position<Kind>;

/** How this program's offer to guess the word is answered. Null while it makes none. */
export type Answers = { readonly yes: string; readonly no: string } | null;

/** Common and rare by turns, so that they find some of a word and never all of it. */
export const LETTERS = [...'ezrxajwvf'];
export const WRONG_WORDS = ['zebra', 'window', 'guitar'] as const;
/** A miss ends no turn, so the shared rules need only a few. */
const MISSES_FOR_THE_RULES = 2;

export const letter = (typed: string): Move<Kind> => ({ kind: 'letter', typed });
export const offer = (typed: string): Move<Kind> => ({ kind: 'offer', typed });

/** Guesses each letter, and declines each offer. */
export function declining(answers: Answers, letters: readonly string[]): Move<Kind>[] {
  return letters.flatMap((each) => [letter(each), ...(answers ? [offer(answers.no)] : [])]);
}

/** Guesses this many letters, and one of the words after each of the last few. */
export function turnMoves(answers: Answers, count: number, words: readonly string[]): Move<Kind>[] {
  return LETTERS.slice(0, count).flatMap((each, index) => {
    const typed = words[index - count + words.length];
    if (typed === undefined) return declining(answers, [each]);
    return [letter(each), offer(answers?.yes ?? 'yes'), { kind: 'word', typed }];
  });
}

/** A wrong word that a program can fault for nothing else, such as its length or a space. */
export function wrongWordLike(word: string): string {
  return word.replaceAll(/\p{L}/gu, 'z');
}

/** The reply to any one move, in the form that replies are compared in. */
export function exchangeAt(at: At, secret: string): Exchange {
  const word = lettersOnly(secret);
  const guessedLetters = at.moves
    .filter(({ kind, typed }) => kind === 'letter' && /^\p{L}$/u.test(typed))
    .map(({ typed }) => typed.toLowerCase());
  const round = { ...startRound(word, 1, alphabetOf([word])), guessedLetters };
  return { ...at, typed: lastTyped(at), isRefused: false, round, blanks: [], given: [] };
}

export function getSameReply(one: At, other: At): boolean {
  return isSameReply({ ...one, typed: lastTyped(one) }, { ...other, typed: lastTyped(other) });
}

/** The position, as the start of a turn with this word. */
export function withWord(at: At, word: string): At {
  return { ...at, secret: word === '' ? undefined : { word, guesses: [] } };
}

/** One word, from where its first letter is asked for. It can be played again and again. */
export interface ReadyTurn {
  readonly word: string;
  readonly start: At;
  readonly answers: Answers;
  /** The same turn with every offer declined, for the rules that the games share. */
  readonly game: ReadyGame;
  /** The position after each of these moves, from the start of the turn. */
  readonly play: (moves: readonly Move<Kind>[]) => Promise<At[]>;
  /** The position after the last of them. Rejects with CannotTell unless they all went well. */
  readonly reach: (moves: readonly Move<Kind>[]) => Promise<At>;
}

export function readyTurn(player: Player<Kind>, at: At, word: string, answers: Answers): ReadyTurn {
  const start = withWord(at, word);
  const game = gameAt(player, start, word, {
    guess: 'letter',
    between: answers ? [offer(answers.no)] : [],
  });
  const play: ReadyTurn['play'] = (moves) => player.play(start, moves);
  return {
    word,
    start,
    answers,
    game: ready({ ...game, misses: game.misses.slice(0, MISSES_FOR_THE_RULES) }),
    play,
    async reach(moves) {
      const positions = await play(moves);
      unbroken(positions.at(-1));
      return unbroken(positions[moves.length - 1]);
    },
  };
}
