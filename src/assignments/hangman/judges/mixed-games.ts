// Seeded games with every kind of guess, followed move by move with the engine.
import type { Part } from '../../../checker/assignment.ts';
import { failed, findingOf, PASS, type Finding } from '../../../checker/finding.ts';
import { chooseWord, dealWords } from '../../../engine/choose.ts';
import { seededRandom } from '../../../engine/random.ts';
import { displayWord, playGuesses, statusOf, type Move } from '../../../engine/round.ts';
import { isOver, type Game } from '../../player/game.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { hasRightMask } from '../../reading/messages.ts';
import { MIXED_GAME } from '../mistakes/play.ts';
import type { Subject } from '../subject.ts';
import { baseline } from './costs.ts';

const SEEDS = [1, 2, 3];
const INVALID = ['', '7', 'zq', '%'];

type Failure = readonly [check: string, Finding];

function scriptFor({ hits, misses }: Game, allowed: number, seed: number): string[] {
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
  const game = await subject.game();
  const allowed = await baseline(game);
  const start = { ...game.opening.round, missesAllowed: allowed };
  const moves = playGuesses(start, scriptFor(game, allowed, seed));
  const played = unbroken(await game.play(moves.map(({ guess }) => guess)));
  for (const [index, move] of moves.entries()) {
    const exchange = played.exchanges[index];
    const status = statusOf(move.round);
    const hasEnded = isOver(played) && exchange === played.last;
    const needsMask = move.outcome === 'hit' && status === 'playing';
    if (hasEnded === (status !== 'playing') && (!needsMask || (exchange && hasRightMask(exchange))))
      continue;
    const wanted = displayWord(
      game.word,
      move.round.guessedLetters,
      subject.settings.hangman.blank,
    );
    return [
      checkFor(move),
      failed(MIXED_GAME, evidenceAt(exchange ?? played.last), { status, wanted }),
    ];
  }
  return undefined;
}

/** A check's last part: the first fault of the mixed games, if it belongs to that check. */
export function mixed(check: string): Part<Subject> {
  async function judge(subject: Subject, findings: readonly Finding[]): Promise<Finding | null> {
    if (findings.some(({ verdict }) => verdict !== 'pass')) return null;
    const failures = SEEDS.map((seed) => findingOf(() => judgeGame(subject, seed)));
    const first = (await Promise.all(failures)).find((found) => found instanceof Array);
    return first?.[0] === check ? first[1] : PASS;
  }
  return { id: 'mixed', looksAt: 'findings', judge };
}
