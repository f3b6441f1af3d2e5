// The word must change from one run to the next, and from one game to the next.
import { placesWith } from '../../../checker/calls.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { codeOf } from '../../../python/program.ts';
import type { Place } from '../../../python/protocol.ts';
import { evidenceOf, type Game } from '../../play/game.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { hitsFor, lettersOnly } from '../../shared/letters.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { SAME_WORD_AGAIN } from '../mistakes/endings.ts';
import { SAME_WORD } from '../mistakes/functions.ts';
import type { Subject } from '../subject.ts';
import { secondStart } from './second-game.ts';

const SEEDS_TO_CONFIRM = [2, 3, 4, 5, 6];
/** With two words to pick from, this many games all repeat theirs once in 4,000 programs. */
const SECOND_GAMES = 12;
/** The order of a set and the date change from run to run on a desktop, but not here. */
const VARIES_ELSEWHERE = /\.pop\(\)|time\.time|datetime/;

/** The last line that gives the secret's variable a value. */
function placeOfPick({ runner, autoplayer, first }: Subject): Place | null {
  const { name } = autoplayer.holders;
  const pick = first.pick
    ? /=.*\bchoose_word\(/
    : name && new RegExp(`^[^=#(]*\\b${name}\\b[^=(]*=[^=]`);
  return (pick && placesWith(runner.program, (line) => pick.test(line)).at(-1)) || null;
}

/** For a program whose `choose_word`, if it has one, is not taken at its word. */
export async function judgeWordVaries(subject: Subject): Promise<Finding | null> {
  const { first, autoplayer, runner } = subject;
  if (first.pick) return null;
  const { word, hits, start, play } = await subject.seededGame();
  if (await subject.findStart((secret) => secret !== start.secret)) return PASS;
  if (start.run.script.lines.some((line) => lettersOnly(line) === word)) {
    return unchecked('A player types the word, so the program does not choose one.');
  }
  const [own, ...others] = await Promise.all([
    play(hits),
    ...SEEDS_TO_CONFIRM.map((seed) => autoplayer.play(seed, hits)),
  ]);
  const fit = ({ exchanges }: Game): number => exchanges.filter(hasRightMask).length;
  if (others.some((game) => fit(game) < fit(own)) && start.secret === word) return PASS;
  const code = codeOf(runner.program);
  if (!/\brandom\b/.test(code) && VARIES_ELSEWHERE.test(code)) {
    return unchecked('The word is the same in every run here, but it may vary on a desktop.');
  }
  const expected = `The word should vary, but it was \`${start.secret}\` in every run.`;
  return failed(SAME_WORD, expected, evidenceOf(start), placeOfPick(subject));
}

export async function judgeSecondWord(
  seeded: SeededGame,
  subject: Subject,
): Promise<Finding | null> {
  const { autoplayer } = subject;
  const again = await secondStart(autoplayer, await seeded.play(seeded.hits));
  if (!again) return null;
  if (again.secret !== seeded.start.secret) return PASS;
  // A word that never varies is another fault.
  if (!(await subject.findStart((secret) => secret !== again.secret))) return null;
  for (let seed = 1; seed <= SECOND_GAMES; seed++) {
    const { secret } = await autoplayer.play(seed, []);
    const second = await secondStart(
      autoplayer,
      await autoplayer.play(seed, hitsFor(lettersOnly(secret))),
    );
    if (second && second.secret !== secret) return PASS;
  }
  const expected = `A second game should get a new word, but it has \`${again.secret}\` again.`;
  return failed(SAME_WORD_AGAIN, expected, evidenceOf(again), placeOfPick(subject));
}
