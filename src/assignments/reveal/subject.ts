// What the judges share. Nothing is played until one of them asks for it.
import { CannotJudge, CannotTell } from '../../checker/finding.ts';
import type { Options } from '../../checker/report.ts';
import type { Runner } from '../../checker/runner.ts';
import { lengthOf, normalise } from '../../engine/letters.ts';
import { numbersIn } from '../../engine/numbers.ts';
import type { RevealChoice } from '../../engine/reveal.ts';
import { codeOf } from '../../python/program.ts';
import { WORD_FILE } from '../../settings/settings.ts';
import { gameAt, ready, type ReadyGame } from '../player/game.ts';
import { hitsFor } from '../player/letters.ts';
import { Player } from '../player/player.ts';
import { unbroken, type Move, type Position } from '../player/position.ts';
import { showsBlanks, showsMask } from '../reading/masks.ts';
import { remembered } from '../../checker/remembered.ts';
import { requirePresent } from '../rules/runs.ts';
import { roleOf, type Kind, type Known } from './questions.ts';
import { fileOf, oneOfEach, shortlistOf, type Shortlist } from './word-file.ts';

export type At = Position<Kind>;

/** Far apart, so that a length is not taken for a count of misses. */
const USUAL: RevealChoice = { wordLength: 6, missesAllowed: 9 };

export interface Subject extends Known {
  readonly runner: Runner;
  readonly player: Player<Kind>;
  readonly shortlist: Shortlist;
  /** The lengths in range that the list has a word for. */
  readonly lengths: readonly number[];
  /** The program at its first question, on the usual list or on these words. */
  readonly start: (seed?: number, words?: Iterable<string>) => Promise<At>;
  /** The first question, and the replies to the usual length and misses as far as they are taken. */
  readonly setUp: () => Promise<[At, ...At[]]>;
  /** A game with these settings, from a question for the length. */
  readonly gameFrom: (at: At, choice: RevealChoice, listed?: string) => Promise<ReadyGame<Kind>>;
  /** The game with the usual settings. */
  readonly game: () => Promise<ReadyGame<Kind>>;
}

export function settingMoves({
  wordLength,
  missesAllowed,
}: RevealChoice): [Move<Kind>, Move<Kind>] {
  return [
    { kind: 'length', typed: `${wordLength}` },
    { kind: 'misses', typed: `${missesAllowed}` },
  ];
}

export function hasBlanks({ text }: Position, length: number): boolean {
  return showsBlanks(text, 'x'.repeat(length));
}

/** The list's word, unless the program holds another of that length and plays that one. */
async function secretAt(player: Player<Kind>, at: At, listed: string): Promise<string> {
  const held = (await player.runWith(at)).heldWords.map(normalise);
  const rivals = held.filter(
    (word) => /^\p{L}+$/u.test(word) && lengthOf(word) === lengthOf(listed) && word !== listed,
  );
  for (const word of rivals.length > 0 ? [listed, ...rivals] : []) {
    const letters = hitsFor(word).slice(0, -1);
    const { last } = await gameAt(player, at, word, { guess: 'guess' }).play(letters);
    if (last.typed !== '' && showsMask(last.text, word, letters)) return word;
  }
  if (rivals.length === 0 || held.includes(listed)) return listed;
  throw new CannotTell('The checker could not find out which word is the secret.');
}

function nearest(numbers: readonly number[], wanted: number): number | undefined {
  return numbers.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
}

export function prepare(runner: Runner, { settings: { reveal: ranges } }: Options): Subject {
  const shortlist = shortlistOf(runner.program.files[WORD_FILE] ?? runner.files[WORD_FILE] ?? '');
  const words = oneOfEach(shortlist, codeOf(runner.program).toLowerCase());
  const lengths = numbersIn(ranges.wordLength).filter((length) => words.has(length));
  const wordLength = nearest(lengths, USUAL.wordLength);
  if (!wordLength)
    throw new CannotJudge(`\`${WORD_FILE}\` has no word of a length that a player may choose.`);
  const missesAllowed = nearest(numbersIn(ranges.misses), USUAL.missesAllowed) ?? ranges.misses.max;
  const known = { ranges, words, choice: { wordLength, missesAllowed } };
  const player = new Player<Kind>(runner, { roleOf: (question) => roleOf(question, known) });

  const start: Subject['start'] = (seed = 1, list = words.values()) =>
    player.start({ seed, files: { ...runner.files, ...fileOf(list) } });

  const setUp = remembered(async (): Promise<[At, ...At[]]> => {
    const first = await start();
    const later = await player.play(first, settingMoves(known.choice));
    // A half-built game may end after its settings, so only an error there tells of an absence.
    for (const at of [first, ...later.filter(({ error }) => error)]) requirePresent(runner, [at]);
    return [first, ...later];
  });

  async function gameFrom(
    from: At,
    choice: RevealChoice,
    listed = words.get(choice.wordLength) ?? '',
  ): Promise<ReadyGame<Kind>> {
    const positions = await player.play(from, settingMoves(choice));
    const [, opening] = [from, ...positions].map(unbroken).slice(1);
    if (!opening) throw new CannotTell('The program does not get as far as starting a game.');
    const word = await secretAt(player, opening, listed);
    return ready(
      gameAt(player, opening, word, { guess: 'guess', missesAllowed: choice.missesAllowed }),
    );
  }

  const game = remembered(async () => gameFrom((await setUp())[0], known.choice));
  return { ...known, runner, player, shortlist, lengths, start, setUp, gameFrom, game };
}
