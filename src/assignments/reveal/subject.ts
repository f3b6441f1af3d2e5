// What the judges share. Nothing is played until one of them asks for it.
import type { Options } from '../../checker/assignment.ts';
import { CannotJudge, CannotTell } from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { numbersIn } from '../../engine/numbers.ts';
import type { RevealChoice } from '../../engine/reveal.ts';
import { codeOf } from '../../python/program.ts';
import { WORD_FILE } from '../../settings/settings.ts';
import { createConversation, type Conversation } from '../conversation/conversation.ts';
import { requirePresent } from '../conversation/runs.ts';
import { unbroken } from '../shared/errors.ts';
import { remembered } from '../shared/remembered.ts';
import { gameAt, settingMoves, type At, type RevealGame } from './game.ts';
import { roleOf, type Kind, type Known } from './questions.ts';
import { fileOf, oneOfEach, shortlistOf, type Shortlist } from './word-file.ts';

/** Far apart, so that a length is not taken for a count of misses. */
const USUAL: RevealChoice = { wordLength: 6, missesAllowed: 9 };

export interface Subject extends Known {
  readonly runner: Runner;
  readonly conversation: Conversation<Kind>;
  readonly shortlist: Shortlist;
  /** The lengths in range that the list has a word for. */
  readonly lengths: readonly number[];
  /** The program at its first question, on the usual list or on these words. */
  readonly start: (seed?: number, words?: Iterable<string>) => Promise<At>;
  /** The first question, and the replies to the usual length and misses as far as they are taken. */
  readonly setUp: () => Promise<[At, ...At[]]>;
  /** A game with these settings, from a question for the length. */
  readonly gameFrom: (at: At, choice: RevealChoice) => Promise<RevealGame>;
  /** The game with the usual settings. */
  readonly game: () => Promise<RevealGame>;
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
  const conversation = createConversation<Kind>(runner, (question) => roleOf(question, known));

  const start: Subject['start'] = (seed = 1, list = words.values()) =>
    conversation.start({ seed, files: { ...runner.files, ...fileOf(list) } });

  const setUp = remembered(async (): Promise<[At, ...At[]]> => {
    const first = await start();
    const later = await conversation.play(first, settingMoves(known.choice));
    // A half-built game may end after its settings, so only an error there tells of an absence.
    for (const at of [first, ...later.filter(({ error }) => error)]) requirePresent(runner, at);
    return [first, ...later];
  });

  async function gameFrom(from: At, choice: RevealChoice): Promise<RevealGame> {
    const positions = await conversation.play(from, settingMoves(choice));
    const [, opening] = [from, ...positions].map(unbroken).slice(1);
    if (!opening) throw new CannotTell('The program does not get as far as starting a game.');
    return gameAt(conversation, opening, words.get(choice.wordLength) ?? '', choice.missesAllowed);
  }

  const game = remembered(async () => gameFrom((await setUp())[0], known.choice));
  return { ...known, runner, conversation, shortlist, lengths, start, setUp, gameFrom, game };
}
