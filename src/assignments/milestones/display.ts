// The two stages of building a word with blanks, which Hangman and Secret Word Reveal share.
import { placesOf } from '../../engine/round.ts';
import type { Json } from '../../python/protocol.ts';
import { callOf } from '../../python/repr.ts';
import { showsPlaces } from '../reading/masks.ts';
import { halfWritten, type Stage } from './half-written.ts';
import type { Milestone } from './milestones.ts';

type Example = readonly [word: string, guessed: string[]];

const NO_GUESSES: [Example, Example] = [
  ['banana', []],
  ['kiwi', []],
];
const SOME_GUESSES: [Example, Example] = [
  ['banana', ['a']],
  ['kiwi', ['w', 'z', 'k']],
];

/** A mask may still be a list, to be joined later. */
function isMask(value: Json, [word, guessed]: Example): boolean {
  const text = Array.isArray(value)
    ? value.filter((item) => typeof item === 'string').join('')
    : value;
  if (typeof text !== 'string') return false;
  const isAsLong = [...text.replaceAll(/\s/g, '')].length === word.length;
  return isAsLong && showsPlaces(text, word, placesOf(word, guessed));
}

/** The function `name` takes the word, then the guesses, then the `others`. */
export function displayMilestones(name: string, ...others: Json[]): Milestone[] {
  function masking(examples: [Example, Example]): Pick<Stage, 'calls' | 'isReached'> {
    const [first, second] = examples;
    return {
      calls: [callOf(name, ...first, ...others), callOf(name, ...second, ...others)],
      isReached: (held) =>
        examples.every((example, index) => held[index]?.some((value) => isMask(value, example))),
    };
  }
  return [
    halfWritten({
      id: 'built',
      ...masking(NO_GUESSES),
      does: 'build the blanks',
      expected: 'A variable should hold one blank for each letter: six blanks for `banana`.',
    }),
    halfWritten({
      id: 'letters',
      ...masking(SOME_GUESSES),
      does: 'show the guessed letters',
      expected:
        'A variable should hold each guessed letter in its place, and a blank in every other place.',
    }),
  ];
}
