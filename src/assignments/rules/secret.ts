// Neither the word nor its letters are printed while it can still be guessed.
// Printing the whole list is allowed.
import { failed, PASS, unchecked, type Finding } from '../../checker/finding.ts';
import { distinctLetters, normalise } from '../../engine/letters.ts';
import { codeOf } from '../../python/program.ts';
import { printedText } from '../../python/transcript.ts';
import { lettersOnly } from '../player/letters.ts';
import { eventsAt, evidenceAt, type Position } from '../player/position.ts';
import { linesOf, showsWord } from '../reading/masks.ts';
import { LETTERS_PRINTED, SECRET_PRINTED } from './mistakes.ts';

/** What a player sees of one word while it is in play. */
export interface Tour {
  readonly secret: string;
  readonly seen: readonly Position[];
}

/** Fewer letters than this stand together by chance, as in `(y/n)`. */
const FEWEST_LETTERS_LEAKED = 3;
/** A run of letters that each stand alone, as in a list, or else one word. */
const RUN_OF_LETTERS = /(?:(?<!\p{L})\p{L}(?!\p{L})\P{L}*)+|\p{L}+/gu;

/** Whether the line holds all the letters still hidden at this position, in any order, and no others. */
function showsLetters(line: string, word: string, { secret, run }: Position): boolean {
  const guessed = [...(secret?.guesses.map(normalise) ?? []), ...(secret?.given ?? [])];
  const hidden = distinctLetters(word).filter((letter) => !guessed.includes(letter));
  if (hidden.length < 2) return false;
  return (line.match(RUN_OF_LETTERS) ?? []).some(
    (letters) =>
      hidden.every((letter) => letters.includes(letter)) &&
      distinctLetters(word).filter((letter) => letters.includes(letter)).length >=
        FEWEST_LETTERS_LEAKED &&
      [...lettersOnly(letters)].every(
        (letter) => word.includes(letter) || guessed.includes(letter),
      ) &&
      // A word of a message may happen to have the same letters.
      !codeOf(run.program).toLowerCase().includes(letters),
  );
}

function givesAway(text: string, word: string, at: Position): string[] {
  return linesOf(text).filter((line) => showsWord(line, word) || showsLetters(line, word, at));
}

function leakIn({ secret, seen }: Tour, list: readonly string[]): Position | undefined {
  const word = lettersOnly(secret);
  const others = list.map(lettersOnly).filter((other) => other !== word);
  const isList = (line: string): boolean =>
    others.filter((other) => line.includes(other)).length > 1;
  return seen.find((at) => givesAway(at.text, word, at).some((line) => !isList(line)));
}

/**
 * `list` has other words that the program may choose from. `another` is the same tour of one of
 * them, for a game whose secret could be a word of its own messages.
 */
export async function judgeSecretKept(
  tour: Tour,
  list: readonly string[],
  another?: () => Promise<Tour | undefined>,
): Promise<Finding> {
  const leak = leakIn(tour, list);
  if (!leak) return PASS;
  const word = lettersOnly(tour.secret);
  if (another) {
    const other = await another();
    if (!other) return unchecked('The word is printed, but it may be part of a message.');
    // A word that is printed whatever the secret is belongs to a message, or to the printed list.
    const timesShown = ({ seen }: Tour): number =>
      seen.slice(0, tour.seen.indexOf(leak) + 1).flatMap(({ text }) => givesAway(text, word, leak))
        .length;
    if (timesShown(tour) <= timesShown(other) || !leakIn(other, list)) return PASS;
  }
  const printed = eventsAt(leak).find(
    (event) => givesAway(printedText([event]), word, leak).length > 0,
  );
  const mistake = showsWord(leak.text, word) ? SECRET_PRINTED : LETTERS_PRINTED;
  return failed(mistake, evidenceAt(leak), {}, printed?.place);
}
