// Seeded games with every kind of guess, followed move by move with the engine.
import { chooseWord, dealWords } from '../../../engine/choose.ts';
import { seededRandom } from '../../../engine/random.ts';
import {
  displayWord,
  playGuesses,
  startRound,
  statusOf,
  type Move,
} from '../../../engine/round.ts';
import { failed, type Finding } from '../../../checker/finding.ts';
import { MIXED_GAME } from '../mistakes/endings.ts';
import { evidenceOf, hasRightMask, unbroken } from '../play/game.ts';
import type { Table } from '../play/table.ts';
import { baseline } from './costs.ts';

const SEEDS = [1, 2, 3];
const INVALID = ['', '7', 'zq', '%'];

type Failure = readonly [check: string, Finding];

function scriptFor({ hits, misses }: Table, allowed: number, seed: number): string[] {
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

async function judgeGame(table: Table, seed: number, blank: string): Promise<Failure | undefined> {
  const allowed = await baseline(table, []);
  const start = startRound(table.word, allowed, table.start.opening.round.alphabet);
  const moves = playGuesses(start, scriptFor(table, allowed, seed));
  const game = unbroken(await table.play(moves.map(({ guess }) => guess)));
  for (const [index, move] of moves.entries()) {
    const turn = game.turns[index];
    const status = statusOf(move.round);
    const isOver = game.status === 'over' && index === game.turns.length - 1;
    const needsMask = move.outcome === 'hit' && status === 'playing';
    if (isOver === (status !== 'playing') && (!needsMask || (turn && hasRightMask(turn)))) continue;
    const expected =
      status === 'playing'
        ? `The game should go on from \`${displayWord(table.word, move.round.guessedLetters, blank)}\`.`
        : `The game is ${status}, so it should end here.`;
    return [checkFor(move), failed(MIXED_GAME, expected, evidenceOf(game, turn))];
  }
  return undefined;
}

/** The first fault that a mixed game shows, with the check that it belongs to. */
export async function judgeMixedGames(table: Table, blank: string): Promise<Failure | undefined> {
  return (await Promise.all(SEEDS.map((seed) => judgeGame(table, seed, blank)))).find(Boolean);
}
