// What the judges share. Nothing is played until one of them asks for it.
import { CannotTell } from '../../checker/finding.ts';
import type { Options } from '../../checker/report.ts';
import type { Run, Runner } from '../../checker/runner.ts';
import { alphabetOf, normalise } from '../../engine/letters.ts';
import { PLAYERS, roundsFor } from '../../engine/match.ts';
import { codeOf } from '../../python/program.ts';
import type { Settings } from '../../settings/settings.ts';
import { UNSEEN_WORD } from '../player/game.ts';
import { hasDoubledLetter } from '../player/letters.ts';
import { Player } from '../player/player.ts';
import { lastTyped, unbroken } from '../player/position.ts';
import { promptAt } from '../player/question.ts';
import { messagesOf } from '../reading/messages.ts';
import { remembered } from '../../checker/remembered.ts';
import { requirePresent } from '../rules/runs.ts';
import {
  declining,
  exchangeAt,
  getSameReply,
  letter,
  offer,
  readyTurn,
  turnMoves,
  wrongWordLike,
  type Answers,
  type At,
  type ReadyTurn,
} from './moves.ts';
import { possibleYeses, roleOf, type Kind } from './questions.ts';

const MOST_SEEDS = 6;
const MOST_CANDIDATES = 40;

export interface Subject extends Options {
  readonly player: Player<Kind>;
  /** How many turns the course's bank gives. */
  readonly turnCount: number;
  /** The program at its first question. */
  readonly setUp: () => Promise<At>;
  readonly answers: () => Promise<Answers>;
  readonly candidatesAt: (at: At) => Promise<string[]>;
  /** The first of these words that wins, when guessed after one letter. */
  readonly winningWord: (start: At, words: readonly string[]) => Promise<string | undefined>;
  readonly firstTurn: () => Promise<ReadyTurn>;
}

async function learnAnswers({ player, setUp }: Subject): Promise<Answers> {
  const start = await setUp();
  for (const typed of 'ezao') {
    const [asking] = await player.play(start, [letter(typed)]);
    if (asking?.next !== 'offer') continue;
    const firstLeadingTo = async (kind: Kind, lines: string[]): Promise<string | undefined> => {
      for (const line of lines)
        if ((await player.play(asking, [offer(line)]))[0]?.next === kind) return line;
      return undefined;
    };
    const yes = await firstLeadingTo('word', possibleYeses(promptAt(asking.run, asking.to - 1)));
    return { yes: yes ?? 'yes', no: (await firstLeadingTo('letter', ['no', 'n'])) ?? 'no' };
  }
  return null;
}

/** The words that the secret may be, the likeliest first. `run` waits for a letter. */
function candidatesIn(run: Run, { supplies }: Settings): string[] {
  const code = codeOf(run.program).toLowerCase();
  const typed = new Set(run.script.lines.map(normalise));
  const words = [...run.heldWords.map(normalise), ...supplies.bank.filter((w) => code.includes(w))]
    .filter((word) => /^\p{L}{2,}([ -]\p{L}+)?$/u.test(word))
    .filter((word) => word !== normalise(supplies.theme) && !/^player\b/.test(word));
  // The last turn's word is often still held, and comes again only by mistake.
  return [...new Set(words)]
    .sort((a, b) => Number(typed.has(a)) - Number(typed.has(b)))
    .slice(0, MOST_CANDIDATES);
}

/** For a program that takes no word yet: the first candidate with every letter that stands out. */
async function wordByLetters(
  { player, answers }: Subject,
  start: At,
  candidates: readonly string[],
): Promise<string | undefined> {
  const played = await player.play(start, declining(await answers(), alphabetOf([]).toReversed()));
  const replies = played
    .filter(({ moves, error }) => moves.at(-1)?.kind === 'letter' && !error)
    .map((at) => ({ letter: lastTyped(at), said: messagesOf(exchangeAt(at, UNSEEN_WORD)).join() }));
  const timesSaid = (said: string): number => replies.filter((one) => one.said === said).length;
  const usual = replies.toSorted((a, b) => timesSaid(b.said) - timesSaid(a.said))[0]?.said;
  // The first reply and the last can differ for reasons of their own.
  const hits = replies.slice(1, -1).filter(({ said }) => said !== usual);
  return candidates.find((word) => hits.every(({ letter }) => word.includes(letter)));
}

/** Python tells which words the program holds, and play tells which of them is the secret. */
export async function turnAt(subject: Subject, start: At): Promise<ReadyTurn | undefined> {
  const candidates = await subject.candidatesAt(start);
  const word =
    (await subject.winningWord(start, candidates)) ??
    (await wordByLetters(subject, start, candidates));
  return word ? readyTurn(subject.player, start, word, await subject.answers()) : undefined;
}

async function findFirstTurn(subject: Subject): Promise<ReadyTurn> {
  const { player, candidatesAt } = subject;
  let start = unbroken(await subject.setUp());
  if (start.next !== 'letter') throw new CannotTell('The program does not ask for a letter.');
  await subject.answers();
  // Only a word with a doubled letter shows whether letters are counted.
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const other = await player.start({ seed });
    if (other.next !== 'letter' || !hasDoubledLetter((await candidatesAt(other))[0] ?? ''))
      continue;
    start = other;
    break;
  }
  const turn = await turnAt(subject, start);
  if (!turn) throw new CannotTell('The checker could not find out which word is the secret.');
  return turn;
}

export function prepare(runner: Runner, { settings }: Options): Subject {
  const turnCount = roundsFor(settings.supplies.bank.length) * PLAYERS.length;
  const player = new Player<Kind>(runner, { roleOf: (question) => roleOf(question, turnCount) });
  const subject: Subject = {
    settings,
    player,
    turnCount,
    setUp: remembered(async () => {
      const opening = await player.start({ seed: 1 });
      requirePresent(runner, [opening]);
      return opening;
    }),
    answers: remembered(() => learnAnswers(subject)),
    candidatesAt: async (at) => candidatesIn(await player.runWith(at), settings),
    async winningWord(start, words) {
      const answers = await subject.answers();
      const guess = async (word: string): Promise<At | undefined> =>
        (await player.play(start, turnMoves(answers, 1, [word])))[2];
      for (const word of answers ? words : []) {
        const [at, wrong] = await Promise.all([word, wrongWordLike(word)].map(guess));
        if (!at || !wrong) break;
        if (!getSameReply(at, wrong)) return word;
      }
      return undefined;
    },
    firstTurn: remembered(() => findFirstTurn(subject)),
  };
  return subject;
}
