// What the player sees of the word: its blanks at the start, and never the word itself.
import { CannotTell, failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { lengthOf } from '../../../engine/letters.ts';
import { displayWord, missedLetters } from '../../../engine/round.ts';
import { printedText } from '../../../python/transcript.ts';
import { evidenceOf, showsFoundLetters, type Game } from '../../play/game.ts';
import { hasRightMask, type Exchange } from '../../shared/exchange.ts';
import { lettersOnly } from '../../shared/letters.ts';
import { blanksIn, linesOf, showsWord, UNREADABLE_MASK } from '../../shared/masks.ts';
import { secretsOf, seededGameFor, spareHit, type SeededGame } from '../../play/seeded-game.ts';
import { MASK_NEVER_PRINTED, NO_OPENING_BLANKS, SECRET_PRINTED } from '../mistakes/functions.ts';
import type { Subject } from '../subject.ts';
import { declaredAttempts } from './costs.ts';

const SEEDS_FOR_ANOTHER_WORD = 12;

async function opensWithBlanks(
  { findStart }: Subject,
  { word, start }: SeededGame,
): Promise<boolean> {
  // A rule or a drawing of the same width is there for words of other lengths too.
  const other = await findStart(
    (secret) => lengthOf(lettersOnly(secret)) !== lengthOf(word),
    SEEDS_FOR_ANOTHER_WORD,
  );
  const scenery = linesOf(other?.opening.text ?? '');
  const runs = blanksIn(start.opening.text, word).filter(({ line }) => !scenery.includes(line));
  // The gaps between the words of a phrase make its blanks uneven.
  const isPhrase = /\P{L}/u.test(start.secret.trim());
  if (runs.some(({ isWhole }) => isWhole || isPhrase)) return true;
  const touchesText = runs.some(({ line }) => /\p{L}/u.test(line));
  if (other && touchesText)
    throw new CannotTell('The blanks run into the text, so they cannot be counted.');
  return false;
}

export async function neverDrawsMask(subject: Subject, seeded: SeededGame): Promise<boolean> {
  if (await opensWithBlanks(subject, seeded)) return false;
  const { exchanges } = await seeded.play(seeded.hits);
  const unfinished = exchanges.slice(0, seeded.hits.length - 1);
  if (unfinished.some(hasRightMask)) return false;
  if (unfinished.some(showsFoundLetters)) throw new CannotTell(UNREADABLE_MASK);
  return true;
}

export async function judgeOpeningBlanks(subject: Subject): Promise<Finding> {
  const seeded = await subject.seededGame();
  if (await opensWithBlanks(subject, seeded)) return PASS;
  const blanks = displayWord(seeded.word, [], subject.settings.hangman.blank);
  const mistake = (await neverDrawsMask(subject, seeded)) ? MASK_NEVER_PRINTED : NO_OPENING_BLANKS;
  const expected = `Before the first guess the player should see one blank for each letter: \`${blanks}\`.`;
  return failed(mistake, expected, evidenceOf(seeded.start));
}

/** A game with every kind of guess in it. */
function tour(seeded: SeededGame): Promise<Game> {
  const {
    hits: [hit],
    misses,
    play,
  } = seeded;
  return play([hit, '7', '', hit, ...spareHit(seeded), misses[0], ...misses]);
}

function leakIn(subject: Subject, seeded: SeededGame, game: Game): Exchange | undefined {
  const attempts = declaredAttempts(seeded) ?? subject.settings.hangman.attempts;
  const exchanges = game.status === 'playing' ? game.exchanges : game.exchanges.slice(0, -1);
  const others = secretsOf([...subject.autoplayer.games])
    .map(lettersOnly)
    .filter((word) => word !== seeded.word);
  const isList = (line: string): boolean => others.filter((word) => line.includes(word)).length > 1;
  return [game.opening, ...exchanges]
    .filter(({ round }) => missedLetters(round).length < attempts)
    .find(({ text }) =>
      linesOf(text).some((line) => showsWord(line, seeded.word) && !isList(line)),
    );
}

export async function judgeSecretKept(subject: Subject): Promise<Finding> {
  const seeded = await subject.seededGame();
  const game = await tour(seeded);
  const leak = leakIn(subject, seeded, game);
  if (!leak) return PASS;

  // A word that is printed whatever the secret is belongs to a message, or to the printed list.
  const otherStart = await subject.findStart((secret) => secret !== game.secret);
  if (!otherStart) return unchecked('The word is printed, but it may be part of a message.');
  const otherSeeded = await seededGameFor(subject.autoplayer, otherStart);
  const otherGame = await tour(otherSeeded);
  const timesShown = ({ opening, exchanges }: Game): number =>
    [opening, ...exchanges.slice(0, game.exchanges.indexOf(leak) + 1)]
      .flatMap(({ text }) => linesOf(text))
      .filter((line) => showsWord(line, seeded.word)).length;
  if (timesShown(game) <= timesShown(otherGame) || !leakIn(subject, otherSeeded, otherGame))
    return PASS;
  const expected = `\`${game.secret}\` should stay hidden until the game is over.`;
  const printed = game.run.events
    .slice(leak.from, leak.to)
    .find((event) => showsWord(printedText([event]), seeded.word));
  return failed(SECRET_PRINTED, expected, evidenceOf(game, leak), printed?.place);
}
