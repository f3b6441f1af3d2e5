// Reads the numbers in what a program said, whatever the words around them.
import { linesOf } from './masks.ts';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const TIMES = ['never', 'once', 'twice', 'thrice'];
const NUMBER = new RegExp(
  `(?:(?<=[ :=])-)?\\d+|\\b(?:${[...NUMBER_WORDS, ...TIMES].join('|')})\\b`,
  'g',
);

function valueOf(token: string): number {
  const spelt = Math.max(NUMBER_WORDS.indexOf(token), TIMES.indexOf(token));
  return spelt >= 0 ? spelt : Number(token);
}

export function numbersShown(text: string): number[] {
  return linesOf(text).flatMap((line) => (line.match(NUMBER) ?? []).map(valueOf));
}

/** The numbers of one text that are left when those of another are struck off, one for one. */
export function numbersBeyond(text: string, other: string): number[] {
  const left = numbersShown(text);
  for (const number of numbersShown(other)) {
    if (left.includes(number)) left.splice(left.indexOf(number), 1);
  }
  return left;
}

/**
 * Whether some number in these texts, in any words, is one less in each and `last` in the last.
 * A number that they all have, such as one in a row of numbered places, counts nothing.
 */
export function countsDownTo(last: number, texts: readonly string[]): boolean {
  const timesIn = (text: string, number: number): number =>
    numbersShown(text).filter((each) => each === number).length;
  return texts.every((text, index) => {
    const number = last + texts.length - 1 - index;
    return texts.some((other) => timesIn(other, number) < timesIn(text, number));
  });
}

/** A line with its numbers taken out, so that it can be recognised when they change. */
export function shapeOf(line: string): string {
  return line.replaceAll(NUMBER, '#').replaceAll(/\s+/g, ' ').trim();
}

export function showsScore(text: string, score: number): boolean {
  const isInWords = score === 0 && /\bno (points|score)|\bnothing\b/i.test(text);
  return isInWords || numbersShown(text).includes(score);
}

const SUM =
  /\b(total|cumulative|overall|running|best|high|average|possible|session) score[^\d|]*\d+/g;
const SCORE =
  /\bscore[ds]?\b[^\d.!|,(]{0,24}?(-?\d+)(?! *[+/\d]| wrong| word| miss)|(?<![\d+] ?)(-?\d+) points?\b/g;

/** The numbers that English text calls a score. */
function scoresIn(text: string): number[] {
  return linesOf(text)
    .map((line) => line.replaceAll(/\b(player|round|game|turn) #?\d+/g, ''))
    .flatMap((line) => [...line.matchAll(SCORE)])
    .map(([, after, before]) => Number(after ?? before));
}

/**
 * Catches a wrong score that stands beside the right number; a pass never needs these words. A sum
 * of several scores is not a wrong one, and nor is a number that the other text has too.
 */
export function hasOtherScore(text: string, other: string, score: number): boolean {
  const own = scoresIn(text.toLowerCase().replaceAll(SUM, ''));
  return !scoresIn(text).includes(score) && own.some((one) => !scoresIn(other).includes(one));
}
