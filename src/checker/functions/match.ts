import { alphabetOf, countLetter } from '../../engine/letters.ts';
import { playerOf, totalsOf } from '../../engine/match.ts';
import { scoreRows } from '../../engine/score-rows.ts';
import { startTurn, turnScore, WORD_GUESSES_ALLOWED } from '../../engine/turn.ts';
import { returnsEarly, type Example, type Exercise } from './exercise.ts';
import { between, madeUpWord, seeded } from './seeded.ts';

const SCORES = [
  [7, 26, 9, 5],
  [4, 4, 4, 9, 4],
  [3],
  [],
  ...seeded((random) =>
    Array.from({ length: between(random, 1, 12) }, () => between(random, 1, 26)),
  ),
];

const USE_ENUMERATE = 'Use `enumerate`, since `index` finds only the first of two equal scores.';

function countExample(word: string, letter: string): Example {
  const wanted = countLetter(word, letter);
  return { args: [word, letter], wanted, slips: [returnsEarly(Math.min(wanted, 1))] };
}

function turnExample(solved: boolean, letterGuesses: number): Example {
  const alphabet = alphabetOf([]);
  const turn = {
    ...startTurn('glue', alphabet),
    guessedLetters: alphabet.slice(0, letterGuesses),
    guessedWords: solved ? ['glue'] : alphabet.slice(0, WORD_GUESSES_ALLOWED),
  };
  return { args: [solved, letterGuesses], wanted: turnScore(turn) };
}

function totalsExample(scores: number[]): Example {
  const { 1: first, 2: second } = totalsOf(scores);
  const cause = 'Places count from 0, so the even places belong to Player 1.';
  return {
    args: [scores],
    wanted: [first, second],
    slips: [{ id: 'players-swapped', result: [second, first], cause }],
  };
}

function rowsExample(scores: number[]): Example {
  const rows = scoreRows(scores).map((row) => ({ ...row }));
  return {
    args: [scores],
    wanted: rows,
    slips: [
      {
        id: 'rounds-from-zero',
        result: rows.map((row) => ({ ...row, round: row.round - 1 })),
        cause: 'Places count from 0 and rounds from 1, so add 1 to the round.',
      },
      {
        id: 'round-per-turn',
        result: rows.map((row, index) => ({ ...row, round: index + 1 })),
        cause: 'A round holds two turns. `//` divides and drops the remainder.',
      },
      {
        id: 'player-as-number',
        result: rows.map((row, index) => ({ ...row, player: playerOf(index) })),
        cause: "The chart's legend shows the player, so it is text, such as `'Player 1'`.",
      },
      {
        id: 'one-dict-reused',
        result: rows.map(() => rows.at(-1) ?? null),
        cause: 'Every row is the same dict, changed again and again. Make a new one in the loop.',
      },
      returnsEarly(rows.slice(0, 1)),
    ],
  };
}

export function matchExercises(): Exercise[] {
  return [
    {
      name: 'count_letter',
      advice: 'Start a count at 0 above the loop, and add 1 for each place that equals the letter.',
      examples: [
        countExample('scissors', 's'),
        countExample('glue', 'e'),
        countExample('ruler', 'z'),
        ...seeded((random) => countExample(madeUpWord(random, 8), madeUpWord(random, 1))),
      ],
    },
    {
      name: 'turn_score',
      advice:
        'A solved word scores its letter guesses. A lost one scores 26 however few letters were tried, or giving up would pay.',
      examples: [
        turnExample(true, 7),
        turnExample(false, 3),
        turnExample(true, 1),
        turnExample(false, 26),
        ...seeded((random) => turnExample(random() < 0.5, between(random, 1, 26))),
      ],
    },
    {
      name: 'totals',
      advice: `Return a list of two totals. The place of a score says whose it is. ${USE_ENUMERATE}`,
      errors: { IndexError: 'In mid-round Player 1 has had one turn more than Player 2.' },
      examples: SCORES.map(totalsExample),
    },
  ];
}

export function plotExercises(): Exercise[] {
  const advice = `Each row has the keys \`'round'\`, \`'player'\` and \`'score'\`, and the place of a score gives the first two. ${USE_ENUMERATE}`;
  // Two rows first: most mistakes show there, and a short list is easy to compare by eye.
  return [{ name: 'score_rows', advice, examples: [[7, 26], ...SCORES].map(rowsExample) }];
}
