// What the player sees of the word: its blanks at the start, and never the word itself.
import { lengthOf } from '../../../engine/letters.ts';
import { displayWord, missedLetters } from '../../../engine/round.ts';
import type { Exam } from '../exam.ts';
import { CannotTell, failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { MASK_NEVER_PRINTED, NO_OPENING_BLANKS, SECRET_PRINTED } from '../mistakes/functions.ts';
import { evidenceOf, hasRightMask, type Game, type Turn } from '../play/game.ts';
import { blanksIn, linesOf, showsWord } from '../play/masks.ts';
import { lettersOnly } from '../play/picks.ts';
import { tableFor, type Table } from '../play/table.ts';
import { declaredAttempts } from './costs.ts';
import { requireDisplayWord } from './display-word.ts';

async function showsBlanks({ findStart }: Exam, { word, start }: Table): Promise<boolean> {
  // A rule or a drawing of the same width is there for words of other lengths too.
  const other = await findStart((secret) => lengthOf(lettersOnly(secret)) !== lengthOf(word));
  const scenery = linesOf(other?.opening.text ?? '');
  const runs = blanksIn(start.opening.text, word).filter(({ line }) => !scenery.includes(line));
  if (runs.some(({ isWhole }) => isWhole)) return true;
  const touchesText = runs.some(({ line }) => /\p{L}/u.test(line));
  if (other && touchesText)
    throw new CannotTell('The blanks run into the text, so they cannot be counted.');
  return false;
}

export async function neverDrawsMask(exam: Exam, table: Table): Promise<boolean> {
  if (await showsBlanks(exam, table)) return false;
  const { turns } = await table.play(table.hits);
  return !turns.slice(0, table.hits.length - 1).some(hasRightMask);
}

export async function judgeOpeningBlanks(exam: Exam): Promise<Finding> {
  const table = await exam.table();
  if (await showsBlanks(exam, table)) return PASS;
  await requireDisplayWord(exam, 'blanks');
  const blanks = displayWord(table.word, [], exam.settings.hangman.blank);
  const mistake = (await neverDrawsMask(exam, table)) ? MASK_NEVER_PRINTED : NO_OPENING_BLANKS;
  const expected = `Before the first guess the player should see one blank for each letter: \`${blanks}\`.`;
  return failed(mistake, expected, evidenceOf(table.start));
}

/** A game with every kind of guess in it. */
function tour({ hits: [hit, nextHit], misses, play }: Table): Promise<Game> {
  return play([hit, '7', '', hit, nextHit, misses[0], ...misses]);
}

function leakIn(exam: Exam, table: Table, game: Game): Turn | undefined {
  const attempts = declaredAttempts(table) ?? exam.settings.hangman.attempts;
  const turns = game.status === 'playing' ? game.turns : game.turns.slice(0, -1);
  const others = exam.words.map(lettersOnly).filter((word) => word !== table.word);
  const isList = (line: string): boolean => others.filter((word) => line.includes(word)).length > 1;
  return [game.opening, ...turns]
    .filter(({ round }) => missedLetters(round).length < attempts)
    .find(({ text }) => linesOf(text).some((line) => showsWord(line, table.word) && !isList(line)));
}

export async function judgeSecretKept(exam: Exam): Promise<Finding> {
  const table = await exam.table();
  const game = await tour(table);
  const leak = leakIn(exam, table, game);
  if (!leak) return PASS;
  await requireDisplayWord(exam, leak === game.opening ? 'blanks' : 'letters');

  // A word that is printed whatever the secret is belongs to a message, or to the printed list.
  const otherStart = await exam.findStart((secret) => secret !== game.secret);
  if (!otherStart) return unchecked('The word is printed, but it may be part of a message.');
  const otherTable = await tableFor(exam.player, otherStart);
  const otherGame = await tour(otherTable);
  const timesShown = ({ opening, turns }: Game): number =>
    [opening, ...turns.slice(0, game.turns.indexOf(leak) + 1)]
      .flatMap(({ text }) => linesOf(text))
      .filter((line) => showsWord(line, table.word)).length;
  if (timesShown(game) <= timesShown(otherGame) || !leakIn(exam, otherTable, otherGame))
    return PASS;
  const expected = `\`${game.secret}\` should stay hidden until the game is over.`;
  return failed(SECRET_PRINTED, expected, evidenceOf(game, leak));
}
