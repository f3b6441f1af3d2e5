// What the player sees of the word: its blanks at the start, and never the word itself.
import { CannotTell, failed, PASS, type Finding } from '../../../checker/finding.ts';
import { lengthOf } from '../../../engine/letters.ts';
import { displayWord, missedLetters } from '../../../engine/round.ts';
import {
  everyKindOfGuess,
  unfinished,
  type Exchange,
  type Game,
  type ReadyGame,
} from '../../player/game.ts';
import { lettersOnly } from '../../player/letters.ts';
import { evidenceAt } from '../../player/position.ts';
import { blanksIn, linesOf, UNREADABLE_MASK } from '../../reading/masks.ts';
import { hasRightMask } from '../../reading/messages.ts';
import { judgeSecretKept, type Tour } from '../../rules/secret.ts';
import {
  MASK_ALWAYS_SAME,
  MASK_NEVER_PRINTED,
  NO_OPENING_BLANKS,
  seesBlanks,
} from '../mistakes/functions.ts';
import { NOTES } from '../mistakes/play.ts';
import { isPhrase } from '../secret.ts';
import { givesLetters, secretsOf } from '../starts.ts';
import { inItsOwnCase, type Subject } from '../subject.ts';
import { declaredAttempts } from './costs.ts';

const SEEDS_FOR_ANOTHER_WORD = 12;

/** The letters found so far stand in their order on a line, whatever else is there. */
export function showsFoundLetters({ text, round }: Exchange): boolean {
  const found = displayWord(round.word, round.guessedLetters, '');
  const isTyped = found === round.guessedLetters.join('');
  return !isTyped && linesOf(text).some((line) => lettersOnly(line) === found);
}

async function opensWithBlanks(game: Game, { findStart }: Subject): Promise<boolean> {
  if (givesLetters(game)) return true;
  const { word, secret, opening } = game;
  // A rule or a drawing of the same width is there for words of other lengths too.
  const other = await findStart(
    (each) => lengthOf(lettersOnly(each)) !== lengthOf(word),
    SEEDS_FOR_ANOTHER_WORD,
  );
  const scenery = linesOf(other?.opening.text ?? '');
  const runs = blanksIn(opening.text, word).filter(({ line }) => !scenery.includes(line));
  if (runs.some(({ isWhole }) => isWhole || isPhrase(secret))) return true;
  const touchesText = runs.some(({ line }) => /\p{L}/u.test(line));
  if (other && touchesText)
    throw new CannotTell('The blanks run into the text, so they cannot be counted.');
  return false;
}

export async function neverDrawsMask(game: Game, subject: Subject): Promise<boolean> {
  if (await opensWithBlanks(game, subject)) return false;
  const exchanges = (await game.play(game.hits)).exchanges.slice(0, game.hits.length - 1);
  if (exchanges.some(hasRightMask)) return false;
  if (exchanges.some(showsFoundLetters)) throw new CannotTell(UNREADABLE_MASK);
  return true;
}

export async function judgeOpeningBlanks(subject: Subject): Promise<Finding> {
  const game = await subject.game();
  if (givesLetters(game)) return { verdict: 'pass', note: NOTES.given };
  if (await opensWithBlanks(game, subject)) return PASS;
  const wanted = displayWord(game.word, [], subject.settings.hangman.blank);
  const hasRow = blanksIn(game.opening.text, game.word).some(({ isWhole }) => isWhole);
  const never = hasRow ? MASK_ALWAYS_SAME : MASK_NEVER_PRINTED;
  const kind = (await neverDrawsMask(game, subject)) ? never : NO_OPENING_BLANKS;
  return failed({ ...kind, expected: seesBlanks }, evidenceAt(game.opening), { wanted });
}

/** Every kind of reply, for as long as attempts should be left. */
async function tourOf(game: ReadyGame, { settings }: Subject): Promise<Tour> {
  const { secret, opening } = game;
  const played = await game.play(everyKindOfGuess(game));
  const attempts = declaredAttempts(game) ?? settings.hangman.attempts;
  const seen = [opening, ...unfinished(played)].filter(
    ({ round }) => missedLetters(round).length < attempts,
  );
  return { secret, seen };
}

export async function judgeWordHidden(subject: Subject): Promise<Finding> {
  const tour = await tourOf(await subject.game(), subject);
  return judgeSecretKept(tour, secretsOf(subject.starts.all), async () => {
    const other = await subject.findStart((secret) => secret !== tour.secret);
    return other && tourOf(await inItsOwnCase(other), subject);
  });
}
