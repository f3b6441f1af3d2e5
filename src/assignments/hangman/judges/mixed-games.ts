// Seeded games with every kind of guess, followed move by move with the engine.
import type { Part } from '../../../checker/assignment.ts';
import { failed, findingOf, type Finding } from '../../../checker/finding.ts';
import { chooseWord, dealWords } from '../../../engine/choose.ts';
import { seededRandom } from '../../../engine/random.ts';
import {
  displayWord,
  playGuesses,
  startRound,
  statusOf,
  type Move,
} from '../../../engine/round.ts';
import { evidenceOf } from '../../play/game.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { MIXED_GAME } from '../mistakes/endings.ts';
import type { Subject } from '../subject.ts';
import { baseline } from './costs.ts';

const SEEDS = [1, 2, 3];
const INVALID = ['', '7', 'zq', '%'];

type Failure = readonly [check: string, Finding];

function scriptFor({ hits, misses }: SeededGame, allowed: number, seed: number): string[] {
  const random = seededRandom(seed);
  // Odd seeds have too few misses to lose.
  const letters = [...hits, ...misses.slice(0, seed % 2 === 1 ? allowed - 1 : allowed + 2)];
  const order = dealWords(letters, letters.length, random);
  return order.flatMap((letter, index) => {
    const refused = chooseWord([...INVALID, ...order.slice(0, index + 1)], random);
    return random() < 0.5 ? [letter] : [letter, refused];
  });
}

function checkFor({ outcome, round }: Move): string {
  const status = statusOf(round);
  if (status !== 'playing') return status === 'won' ? 'win' : 'loss';
  if (outcome === 'hit' || outcome === 'miss') return outcome;
  return outcome === 'already-guessed' ? 'repeated-guess' : 'invalid-guess';
}

async function judgeGame(subject: Subject, seed: number): Promise<Failure | undefined> {
  const seeded = await subject.seededGame();
  const { blank } = subject.settings.hangman;
  const allowed = await baseline(seeded, []);
  const start = startRound(seeded.word, allowed, seeded.start.opening.round.alphabet);
  const moves = playGuesses(start, scriptFor(seeded, allowed, seed));
  const game = unbroken(await seeded.play(moves.map(({ guess }) => guess)));
  for (const [index, move] of moves.entries()) {
    const exchange = game.exchanges[index];
    const status = statusOf(move.round);
    const isOver = game.status === 'over' && index === game.exchanges.length - 1;
    const needsMask = move.outcome === 'hit' && status === 'playing';
    if (isOver === (status !== 'playing') && (!needsMask || (exchange && hasRightMask(exchange))))
      continue;
    const expected =
      status === 'playing'
        ? `The game should go on from \`${displayWord(seeded.word, move.round.guessedLetters, blank)}\`.`
        : `The game is ${status}, so it should end here.`;
    return [checkFor(move), failed(MIXED_GAME, expected, evidenceOf(game, exchange))];
  }
  return undefined;
}

/** A check's last part: the first fault of the mixed games, if it belongs to that check. */
export function mixed(check: string): Part<Subject> {
  async function judge(subject: Subject, findings: readonly Finding[]): Promise<Finding | null> {
    if (findings.some(({ verdict }) => verdict !== 'pass')) return null;
    const failures = SEEDS.map((seed) => findingOf(() => judgeGame(subject, seed)));
    const first = (await Promise.all(failures)).find((found) => found instanceof Array);
    return first?.[0] === check ? first[1] : null;
  }
  return { id: 'mixed', looksBack: true, judge };
}
