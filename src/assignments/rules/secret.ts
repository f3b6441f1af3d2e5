// The word is not printed while it can still be guessed. Printing the whole list is allowed.
import { failed, PASS, unchecked, type Finding } from '../../checker/finding.ts';
import { printedText } from '../../python/transcript.ts';
import { lettersOnly } from '../player/letters.ts';
import { eventsAt, evidenceAt, type Position } from '../player/position.ts';
import { linesOf, showsWord } from '../reading/masks.ts';
import { SECRET_PRINTED } from './mistakes.ts';

/** What a player sees of one word while it is in play. */
export interface Tour {
  readonly secret: string;
  readonly seen: readonly Position[];
}

function leakIn({ secret, seen }: Tour, list: readonly string[]): Position | undefined {
  const word = lettersOnly(secret);
  const others = list.map(lettersOnly).filter((other) => other !== word);
  const isList = (line: string): boolean =>
    others.filter((other) => line.includes(other)).length > 1;
  return seen.find(({ text }) =>
    linesOf(text).some((line) => showsWord(line, word) && !isList(line)),
  );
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
      seen
        .slice(0, tour.seen.indexOf(leak) + 1)
        .flatMap(({ text }) => linesOf(text))
        .filter((line) => showsWord(line, word)).length;
    if (timesShown(tour) <= timesShown(other) || !leakIn(other, list)) return PASS;
  }
  const printed = eventsAt(leak).find((event) => showsWord(printedText([event]), word));
  return failed(SECRET_PRINTED, evidenceAt(leak), {}, printed?.place);
}
