import { matchingWords, PATTERN_BLANK, patternOf } from '../../engine/candidates.ts';
import { dealWords } from '../../engine/choose.ts';
import { alphabetOf } from '../../engine/letters.ts';
import type { Random } from '../../engine/random.ts';
import { bestLetter } from '../../engine/strategies.ts';
import { returnsEarly, type Example, type Exercise } from './exercise.ts';
import { between, madeUpWord, seeded } from './seeded.ts';

const ALPHABET = alphabetOf([]);

function matchExample(words: string[], pattern: string, guessed: string[]): Example {
  const anyLetterInBlanks = new RegExp(`^${pattern.replaceAll(PATTERN_BLANK, '.')}$`);
  const loose = words.filter((word) => anyLetterInBlanks.test(word));
  const misses = guessed.filter((letter) => !pattern.includes(letter));
  const withoutMisses = loose.filter((word) => !misses.some((miss) => word.includes(miss)));
  const cause =
    'A blank cannot hide a letter that has been guessed: a hit is shown in all its places, and a miss is in none.';
  const wanted = matchingWords(words, pattern, guessed);
  return {
    args: [words, pattern, guessed],
    wanted,
    slips: [
      ...[loose, withoutMisses].map((result) => ({ id: 'blank-hides-guess', result, cause })),
      returnsEarly(wanted.slice(0, 1)),
    ],
  };
}

function letterExample(candidates: string[], guessed: string[]): Example {
  const everyPlace = candidates.flatMap((word) => [...word]);
  return {
    args: [candidates, guessed],
    wanted: bestLetter(candidates, guessed, ALPHABET),
    slips: [
      ...guessed.map((letter) => ({
        id: 'repeats-guess',
        result: letter,
        cause: 'That letter has been guessed already. Skip every letter in `guessed_letters`.',
      })),
      {
        id: 'counts-places',
        result: bestLetter(everyPlace, guessed, ALPHABET),
        cause: 'Count the words that hold a letter, not its places: a doubled letter counts once.',
      },
    ],
  };
}

function madeUpGame(random: Random): [words: string[], guessed: string[]] {
  const words = Array.from({ length: 12 }, () => madeUpWord(random, between(random, 3, 4)));
  return [[...new Set(words)], dealWords([...'aenostz'], between(random, 1, 2), random)];
}

export function solverExercises(): Exercise[] {
  return [
    {
      name: 'matching_words',
      advice:
        'A word fits when it has the same length and would show exactly this pattern after these guesses. Keep the words in order.',
      errors: { IndexError: 'The words differ in length, so compare the lengths first.' },
      examples: [
        matchExample(['cot', 'dog', 'cat'], '__t', ['t']),
        matchExample(['cat', 'cot', 'cut'], 'c__', ['c', 'o']),
        matchExample(['tot', 'cat', 'cot'], '__t', ['t']),
        matchExample(['cats', 'at', 'cat'], '___', []),
        matchExample(['cat'], 'd__', ['d']),
        matchExample([], '__', []),
        ...seeded(madeUpGame).map(([words, guessed]) =>
          matchExample(words, patternOf(words[0] ?? '', guessed), guessed),
        ),
      ],
    },
    {
      name: 'best_letter',
      advice:
        'Go through `LETTER_ORDER` and replace your best letter only when a count is higher. A tie then goes to the earlier letter, even when every count is 0.',
      examples: [
        letterExample(['cat', 'cow', 'cup'], []),
        letterExample(['cat', 'cot', 'cut', 'hot'], ['t']),
        letterExample(['sass', 'ant', 'pan'], ['a']),
        letterExample(['bud', 'hut'], ['u']),
        letterExample([], ['e']),
        ...seeded(madeUpGame).map(([words, guessed]) => letterExample(words, guessed)),
      ],
    },
  ];
}
