// Reads the numbers in what a program said, whatever the words around them.
import { linesOf } from '../play/masks.ts';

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

/** A line with its numbers taken out, so that it can be recognised when they change. */
export function shapeOf(line: string): string {
  return line.replaceAll(NUMBER, '#').replaceAll(/\s+/g, ' ').trim();
}

const SUM = String.raw`(?<!(?:total|cumulative|overall|running|best|high|average|possible|session) )`;
const SCORE = new RegExp(
  String.raw`${SUM}\bscore[ds]?\b[^\d.!|,(]{0,24}?(-?\d+)(?! *[+/\d])|(?<![\d+] ?)(-?\d+) points?\b`,
  'g',
);

/**
 * The numbers that English text calls a score, other than sums of several. Never needed for a pass:
 * it catches a wrong score that stands beside the right number.
 */
function scoresShown(text: string): number[] {
  return linesOf(text)
    .map((line) => line.replaceAll(/\b(player|round|game|turn) #?\d+/g, ''))
    .flatMap((line) => [...line.matchAll(SCORE)])
    .map(([, after, before]) => Number(after ?? before));
}

/** Whether this text calls some other number its score. What the other text says too is no score. */
export function hasOtherScore(text: string, other: string, score: number): boolean {
  const called = scoresShown(text);
  return !called.includes(score) && called.some((one) => !scoresShown(other).includes(one));
}
