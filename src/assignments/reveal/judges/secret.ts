// Where the word comes from, and that it stays hidden.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { numbersIn } from '../../../engine/numbers.ts';
import { codeOf } from '../../../python/program.ts';
import { WORD_FILE } from '../../../settings/settings.ts';
import { mixedGuesses } from '../../player/game.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { linesOf, showsWord, UNREADABLE_MASK } from '../../reading/masks.ts';
import { shapeOf } from '../../reading/numbers.ts';
import { judgeSecretKept } from '../../rules/secret.ts';
import * as say from '../mistakes.ts';
import { hasBlanks, settingMoves, type At, type Subject } from '../subject.ts';
import { midGame } from './display.ts';
import { answerWith } from './settings.ts';

const MOST_SEEDS = 12;

export async function judgeBlanks(subject: Subject): Promise<Finding> {
  const { lengths, choice } = subject;
  await subject.game();
  // A word of any length is right by chance now and then, so each end is tried with two seeds.
  const ends = [Math.min(...lengths), Math.max(...lengths)];
  const tries = [
    [1, choice.wordLength],
    ...[1, 2].flatMap((seed) => ends.map((length) => [seed, length])),
  ];
  const openings = await Promise.all(
    tries.map(async ([seed, length = 0]) => ({
      length,
      at: await answerWith(subject, await subject.start(seed), 'length', `${length}`),
    })),
  );
  const wrong = openings.find(({ at, length }) => !hasBlanks(unbroken(at), length));
  if (!wrong) return PASS;
  const shapes = openings.map(({ at }) => linesOf(at.text).map(shapeOf));
  const changing = shapes.flat().filter((shape) => !shapes.every((other) => other.includes(shape)));
  const hasUsualBlanks = changing.some((shape) => /([_*.-]) ?\1/.test(shape));
  const isWord = openings.every(({ at, length }) =>
    showsWord(at.text, subject.words.get(length) ?? ''),
  );
  if (changing.length > 0 && !hasUsualBlanks && !isWord) return unchecked(UNREADABLE_MASK);
  return failed(say.BLANKS_WRONG, evidenceAt(wrong.at), { wanted: wrong.length });
}

export async function judgeFromFile({ game, words, choice, runner }: Subject): Promise<Finding> {
  const { word, opening } = await game();
  const namesFile = codeOf(runner.program).includes(WORD_FILE.replace('.txt', ''));
  if (word === words.get(choice.wordLength) || namesFile) return PASS;
  return failed(say.NOT_FROM_FILE, evidenceAt(opening));
}

export async function judgeRandom(subject: Subject): Promise<Finding> {
  const { player, choice, shortlist } = subject;
  const pool = shortlist.get(choice.wordLength) ?? [];
  // Until it asks for a letter, a program gives no sign of which word it has.
  if (pool.length < 2 || (await subject.game()).opening.next !== 'guess') return PASS;
  const moves = [
    ...settingMoves(choice),
    ...[...'eaiost'].map((typed) => ({ kind: 'guess' as const, typed })),
  ];
  const seen = new Set<string>();
  let last: At | undefined;
  for (let seed = 1; seed <= MOST_SEEDS && seen.size < 2; seed++) {
    const start = await subject.start(seed, new Set([...pool, ...subject.words.values()]));
    const positions = await player.play(start, moves);
    last = unbroken(positions.at(-1));
    seen.add(JSON.stringify([positions.map(({ text }) => text), last.run.heldWords]));
  }
  return seen.size < 2 && last
    ? failed(say.NOT_RANDOM, evidenceAt(last), { words: pool.length })
    : PASS;
}

/** Asked only of a course whose own list lacks a length, since no other player can meet the fault. */
export async function judgeMissingLength(subject: Subject): Promise<Finding> {
  const missing = numbersIn(subject.ranges.wordLength).find((length) => !subject.words.has(length));
  if (!missing) return PASS;
  await subject.game();
  const at = await answerWith(subject, await subject.start(), 'length', `${missing}`);
  // A program may have some words of its own to fall back on.
  if (at.next === 'length' || (!at.error && hasBlanks(at, missing))) return PASS;
  return failed(say.MISSING_LENGTH_TAKEN, evidenceAt(at), { length: missing });
}

/** The list holds no word that the code does, so the secret cannot be part of a message. */
export async function judgeHidden(subject: Subject): Promise<Finding> {
  const game = await subject.game();
  const { exchanges } = await game.play(mixedGuesses(game));
  const seen = [game.opening, ...midGame(exchanges.slice(0, 2))];
  return judgeSecretKept({ secret: game.word, seen }, [...subject.words.values()]);
}
