import { alphabetOf } from '../../engine/letters.ts';
import { readNumber, type Range } from '../../engine/numbers.ts';
import { revealScore, winningScore, wordsOfLength } from '../../engine/reveal.ts';
import { guessLetter, startRound } from '../../engine/round.ts';
import type { Settings } from '../../settings/settings.ts';
import { returnsEarly, type Example, type Exercise } from './exercise.ts';
import { between, madeUpWord, seeded } from './seeded.ts';

const WORDS = ['pear', 'fig', 'banana', 'kiwi', 'date', 'apple', 'yam'];
const LOST_ROUND = guessLetter(startRound('a', 1, alphabetOf([])), 'b').round;

function lengthExample(words: string[], length: number): Example {
  const wanted = wordsOfLength(words, length);
  const cause =
    'Nothing is added to the list. Compare `len(word)` with `length`, and `append` each word that matches.';
  return {
    args: [words, length],
    wanted,
    slips: [
      { id: 'keeps-nothing', result: [], cause },
      returnsEarly(wanted.slice(0, 1)),
      {
        id: 'reorders',
        result: wanted.toSorted(),
        cause: 'Keep the words in the order they came.',
      },
    ],
  };
}

function askExample(range: Range, answers: (string | number)[]): Example {
  const lines = answers.map(String);
  const [wanted = null] = lines.flatMap((line) => {
    const answer = readNumber(line, range);
    return answer.outcome === 'accepted' ? answer.value : [];
  });
  const cause =
    '`input` gives a string. Turn it into a number with `int(...)` before you return it.';
  return {
    args: ['Number: ', range.min, range.max],
    lines,
    wanted,
    slips: [{ id: 'returns-text', result: String(wanted), cause }],
  };
}

function askExamples(range: Range): Example[] {
  const { min, max } = range;
  const scripts = [
    [min],
    [max],
    [max + 1, max],
    [min - 1, min],
    ['five', '', max],
    [`${max}.0`, -1, min],
  ];
  return scripts.map((answers) => askExample(range, answers));
}

function scoreExample(won: boolean, missesLeft: number): Example {
  return {
    args: [won, missesLeft],
    wanted: won ? winningScore(missesLeft) : revealScore(LOST_ROUND),
  };
}

export function revealExercises({ reveal }: Settings): Exercise[] {
  return [
    {
      name: 'words_of_length',
      advice:
        'Keep a word only when `len(word) == length`, and return the new list after the loop.',
      examples: [
        lengthExample(WORDS, 4),
        lengthExample(WORDS, 3),
        lengthExample(WORDS, 9),
        lengthExample([], 3),
        ...seeded((random) => {
          const words = Array.from({ length: 8 }, () => madeUpWord(random, between(random, 2, 5)));
          return lengthExample(words, between(random, 2, 5));
        }),
      ],
    },
    {
      name: 'ask_number',
      advice:
        'Return `int(answer)` when the answer is all digits and `low <= int(answer) <= high`, with both ends allowed. Otherwise let the loop ask again.',
      errors: {
        ValueError: '`int` fails on text such as `five`, so test `answer.isdecimal()` before it.',
      },
      // The last range catches answers compared as text, where '10' comes before '9'.
      examples: [reveal.wordLength, reveal.misses, { min: 9, max: 12 }].flatMap(askExamples),
    },
    {
      name: 'score',
      advice: 'Test `won` first. Only a win gets points, and it gets 10 even with no misses left.',
      examples: [
        scoreExample(true, 4),
        scoreExample(false, 0),
        scoreExample(false, 3),
        scoreExample(true, 0),
        ...seeded((random) => scoreExample(random() < 0.5, between(random, 0, reveal.misses.max))),
      ],
    },
  ];
}
