// One game of Secret Word Reveal, played by the program and by the engine side by side.
import { CannotTell, failed, type Finding, type Mistake } from '../../checker/finding.ts';
import { alphabetOf, lengthOf, normalise } from '../../engine/letters.ts';
import type { RevealChoice } from '../../engine/reveal.ts';
import { playGuesses, startRound, statusOf } from '../../engine/round.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { evidenceAt, type Move, type Position } from '../conversation/position.ts';
import { unbroken } from '../shared/errors.ts';
import type { Exchange } from '../shared/exchange.ts';
import { hitsFor, missesFor } from '../shared/letters.ts';
import { blankSymbols, showsBlanks, showsMask } from '../shared/masks.ts';
import type { Kind } from './questions.ts';

export type At = Position<Kind>;

/** A guess, the program's reply, and the engine's round after it. */
export interface Step extends Exchange {
  readonly at: At;
  readonly guesses: readonly string[];
}

export interface RevealGame {
  readonly word: string;
  readonly missesAllowed: number;
  /** A doubled letter first. */
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  readonly opening: Step;
  /** Plays until the guesses run out, or the program or the rules end the game. */
  readonly play: (guesses: readonly string[]) => Promise<Step[]>;
}

const guess = (typed: string): Move<Kind> => ({ kind: 'guess', typed });

export function settingMoves({
  wordLength,
  missesAllowed,
}: RevealChoice): [Move<Kind>, Move<Kind>] {
  return [
    { kind: 'length', typed: `${wordLength}` },
    { kind: 'misses', typed: `${missesAllowed}` },
  ];
}

export function hasBlanks({ text }: At, length: number): boolean {
  return showsBlanks(text, 'x'.repeat(length));
}

/** The list's word, unless the program holds another of that length and plays that one. */
async function secretAt(
  { play, runWith }: Conversation<Kind>,
  at: At,
  listed: string,
): Promise<string> {
  const { heldWords } = await runWith(at, at.lines);
  const rivals = heldWords
    .map(normalise)
    .filter(
      (word) => /^\p{L}+$/u.test(word) && lengthOf(word) === lengthOf(listed) && word !== listed,
    );
  for (const word of rivals.length > 0 ? [listed, ...rivals] : []) {
    const letters = hitsFor(word).slice(0, -1);
    const last = (await play(at, letters.map(guess))).at(-1);
    if (last && showsMask(last.text, word, letters)) return word;
  }
  if (rivals.length === 0 || heldWords.map(normalise).includes(listed)) return listed;
  throw new CannotTell('The checker could not find out which word is the secret.');
}

/** `at` is the reply to the settings, and `listed` is the list's word of the chosen length. */
export async function gameAt(
  conversation: Conversation<Kind>,
  at: At,
  listed: string,
  missesAllowed: number,
): Promise<RevealGame> {
  const word = await secretAt(conversation, unbroken(at), listed);
  const round = startRound(word, missesAllowed, alphabetOf([word]));
  const opening = { ...at, at, typed: '', round, blanks: blankSymbols(at.text, word), guesses: [] };
  return {
    word,
    missesAllowed,
    hits: hitsFor(word),
    misses: missesFor(word),
    opening,
    async play(lines) {
      const moves = playGuesses(round, lines);
      const guesses = lines.slice(0, moves.length);
      const positions = await conversation.play(at, guesses.map(guess));
      return positions.map((after, index) => ({
        ...opening,
        ...after,
        at: after,
        typed: guesses[index] ?? '',
        round: moves[index]?.round ?? round,
        guesses: guesses.slice(0, index + 1),
      }));
    },
  };
}

/** The steps after which both the rules and the program go on with the game. */
export function midGame(steps: readonly Step[]): Step[] {
  return steps.filter(
    ({ at, round }) => unbroken(at).next === 'guess' && statusOf(round) === 'playing',
  );
}

export function faultAt({ at, round, guesses }: Step, mistake: Mistake, expected: string): Finding {
  return failed(mistake, expected, evidenceAt(at, { word: round.word, guesses }));
}
