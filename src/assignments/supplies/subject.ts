// What the judges share. Nothing is played until one of them asks for it.
import type { Options } from '../../checker/assignment.ts';
import { CannotTell } from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { PLAYERS, roundsFor } from '../../engine/match.ts';
import { createConversation, type Conversation } from '../conversation/conversation.ts';
import { requirePresent } from '../conversation/runs.ts';
import type { Move } from '../conversation/position.ts';
import { promptAt } from '../conversation/question.ts';
import { unbroken } from '../shared/errors.ts';
import { hasDoubledLetter } from '../shared/letters.ts';
import { remembered } from '../shared/remembered.ts';
import { playMatch, type PlayedMatch } from './match.ts';
import { isSameReply, letter, offer, turnMoves, wrongWordLike } from './moves.ts';
import type { Answers, At, Secret } from './moves.ts';
import { possibleYeses, roleOf, type Kind } from './questions.ts';
import { candidatesIn, wordByLetters } from './secret.ts';

const MOST_SEEDS = 6;

/** A turn, ready to be played again and again. */
export interface ReadyTurn extends Secret {
  readonly answers: Answers;
  /** The position after each of these moves, from the start of the turn. */
  readonly play: (moves: readonly Move<Kind>[]) => Promise<At[]>;
  /** The position after the last of them. Rejects with CannotTell unless they all went well. */
  readonly reach: (moves: readonly Move<Kind>[]) => Promise<At>;
}

export interface Subject extends Options {
  readonly conversation: Conversation<Kind>;
  /** How many turns the course's bank gives. */
  readonly turnCount: number;
  /** The program at its first question. */
  readonly setUp: () => Promise<At>;
  readonly answers: () => Promise<Answers>;
  readonly candidatesAt: (at: At) => Promise<string[]>;
  /** The first of these words that wins, when guessed after one letter. */
  readonly winningWord: (start: At, words: readonly string[]) => Promise<string | undefined>;
  readonly firstTurn: () => Promise<ReadyTurn>;
  readonly match: () => Promise<PlayedMatch>;
}

async function learnAnswers({ conversation: { play }, setUp }: Subject): Promise<Answers> {
  const start = await setUp();
  for (const typed of 'ezao') {
    const [asking] = await play(start, [letter(typed)]);
    if (asking?.next !== 'offer') continue;
    const firstLeadingTo = async (kind: Kind, lines: string[]): Promise<string | undefined> => {
      for (const line of lines)
        if ((await play(asking, [offer(line)]))[0]?.next === kind) return line;
      return undefined;
    };
    const yes = await firstLeadingTo('word', possibleYeses(promptAt(asking.run, asking.to - 1)));
    return { yes: yes ?? 'yes', no: (await firstLeadingTo('letter', ['no', 'n'])) ?? 'no' };
  }
  return null;
}

export function readyTurn(
  conversation: Conversation<Kind>,
  { word, start }: Secret,
  answers: Answers,
): ReadyTurn {
  const play: ReadyTurn['play'] = (moves) => conversation.play(start, moves);
  const reach: ReadyTurn['reach'] = async (moves) => {
    const positions = await play(moves);
    unbroken(positions.at(-1));
    return unbroken(positions[moves.length - 1]);
  };
  return { word, start, answers, play, reach };
}

async function findFirstTurn(subject: Subject): Promise<ReadyTurn> {
  const { conversation, candidatesAt } = subject;
  let start = unbroken(await subject.setUp());
  if (start.next !== 'letter') throw new CannotTell('The program does not ask for a letter.');
  const answers = await subject.answers();
  // Only a word with a doubled letter shows whether letters are counted.
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const other = await conversation.start({ seed });
    if (other.next !== 'letter' || !hasDoubledLetter((await candidatesAt(other))[0] ?? ''))
      continue;
    start = other;
    break;
  }
  const candidates = await candidatesAt(start);
  const word =
    (await subject.winningWord(start, candidates)) ??
    (await wordByLetters(conversation, start, answers, candidates));
  if (!word) throw new CannotTell('The checker could not find out which word is the secret.');
  return readyTurn(conversation, { word, start }, answers);
}

export function prepare(runner: Runner, { settings }: Options): Subject {
  const turnCount = roundsFor(settings.supplies.bank.length) * PLAYERS.length;
  const conversation = createConversation<Kind>(runner, (question) => roleOf(question, turnCount));
  const subject: Subject = {
    settings,
    conversation,
    turnCount,
    setUp: remembered(async () => {
      const opening = await conversation.start({ seed: 1 });
      requirePresent(runner, opening);
      return opening;
    }),
    answers: remembered(() => learnAnswers(subject)),
    candidatesAt: async (at) => candidatesIn(await conversation.runWith(at, at.lines), settings),
    async winningWord(start, words) {
      const answers = await subject.answers();
      const guess = async (word: string): Promise<At | undefined> =>
        (await conversation.play(start, turnMoves(answers, 1, [word])))[2];
      for (const word of answers ? words : []) {
        const [at, wrong] = await Promise.all([word, wrongWordLike(word)].map(guess));
        if (!at || !wrong) break;
        if (!isSameReply(at, wrong)) return word;
      }
      return undefined;
    },
    firstTurn: remembered(() => findFirstTurn(subject)),
    match: remembered(() => playMatch(subject)),
  };
  return subject;
}
