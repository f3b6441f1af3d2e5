// The milestones of every lesson after Hangman's, and the lookup of a lesson's own.
import type { Assignment } from '../../checker/assignment.ts';
import { contains, definitionsOf, importsOf } from '../../checker/code.ts';
import { within } from '../../syntax/tree.ts';
import type { Json } from '../../python/protocol.ts';
import { callOf } from '../../python/repr.ts';
import { displayMilestones } from './display.ts';
import { halfWritten, holding, type Stage } from './half-written.ts';
import { HANGMAN_ROUTES } from './hangman.ts';
import { withRoute, type Route } from './milestones.ts';

function route(goal: string, ...stages: Stage[]): Route {
  return { goal: [goal], milestones: stages.map(halfWritten) };
}

const ASKING = route('invalid-guess', {
  id: 'loop',
  calls: [{ ...callOf('ask_letter', []), lines: ['e'] }],
  isReached: (held, program) =>
    holding(['e'])(held, program) &&
    definitionsOf(program, 'ask_letter')
      .flatMap(within)
      .some(({ kind }) => kind === 'WhileStatement'),
  does: 'ask inside a loop',
  expected: 'It should ask for a letter inside a `while` loop, and return the letter.',
});

const COUNTING = route('count_letter', {
  id: 'counted',
  calls: [callOf('count_letter', 'ssss', 's'), callOf('count_letter', 'zz', 'z')],
  isReached: holding([4], [2]),
  does: 'count',
  expected: 'A variable should hold the count, `4`.',
});

const ADDING = route('totals', {
  id: 'added',
  calls: [callOf('totals', [7, 26, 9, 5]), callOf('totals', [3])],
  isReached: holding([[16, 31]], [[3, 0]]),
  does: 'add up the scores',
  expected: 'A list should hold the two totals, `[16, 31]`.',
});

const ROWS = [
  { round: 1, player: 'Player 1', score: 7 },
  { round: 1, player: 'Player 2', score: 11 },
  { round: 2, player: 'Player 1', score: 9 },
  { round: 2, player: 'Player 2', score: 5 },
];

function rowsWith(id: string, key: keyof (typeof ROWS)[number]): Stage {
  const wanted = ROWS.map((row) => row[key]);
  const hasKey = (rows: Json): boolean =>
    Array.isArray(rows) &&
    rows.length === wanted.length &&
    rows.every((row, index) => (row as Record<string, Json> | null)?.[key] === wanted[index]);
  return {
    id,
    calls: [
      callOf(
        'score_rows',
        ROWS.map(({ score }) => score),
      ),
    ],
    isReached: ([values = []]) => values.some(hasKey),
    does: `give each row its ${key}`,
    expected: `A list should hold four dictionaries. Under the key \`'${key}'\`, they should have ${wanted.join(', ')}.`,
  };
}

const DRAW: Stage['calls'] = [callOf('draw_bars', ROWS)];

function isBesideRounds(places: Json): boolean {
  const isBeside = (place: Json, index: number): boolean =>
    typeof place === 'number' && place !== index + 1 && Math.abs(place - index - 1) < 0.5;
  return Array.isArray(places) && places.length === 2 && places.every(isBeside);
}

const DRAWING = route(
  'plot',
  {
    id: 'function',
    calls: DRAW,
    isReached: (_, program) => importsOf(program).includes('matplotlib'),
    does: 'import the library',
    expected: 'It should import `matplotlib.pyplot`.',
  },
  {
    id: 'players',
    calls: DRAW,
    isReached: holding(['Player 2', []]),
    does: 'make lists for each player',
    expected:
      "Its loop should end at `'Player 2'`, with empty lists for the places and the heights.",
  },
  {
    id: 'heights',
    calls: DRAW,
    isReached: holding([[11, 5]]),
    does: 'collect the heights',
    expected: 'At the end, a list should hold the scores of Player 2, `[11, 5]`.',
  },
  {
    id: 'places',
    calls: DRAW,
    isReached: ([values = []], program) =>
      values.some(isBesideRounds) && contains(program, '_.bar'),
    does: 'draw the bars in their places',
    expected: 'A list should hold places such as `[1.2, 2.2]`, and `plt.bar` should get that list.',
  },
);

const MATCH: Stage['calls'] = [callOf('matching_words', ['cat', 'tot'], '__t', ['t'])];

const MATCHING = route(
  'matching_words',
  {
    id: 'collected',
    calls: MATCH,
    isReached: holding([['cat', 'tot']]),
    does: 'collect the words',
    expected: "A new list should hold the words, `['cat', 'tot']`.",
  },
  {
    id: 'shown',
    calls: MATCH,
    isReached: holding(['t_t']),
    does: 'build the text for each word',
    expected: "For the last word, `tot`, a variable should hold `'t_t'`.",
  },
);

const BEST: Stage['calls'] = [callOf('best_letter', ['zoo', 'fizz', 'oz', 'oak', 'ox'], [])];

const CHOOSING = route(
  'best_letter',
  {
    id: 'counted',
    calls: BEST,
    isReached: holding([3]),
    does: 'count the candidates',
    expected: 'The last letter, `z`, is in three of these words. So a variable should hold `3`.',
  },
  {
    id: 'best',
    calls: BEST,
    isReached: holding(['o', 4]),
    does: 'remember the best letter',
    expected: "`o` is in the most words. So two variables should hold `'o'` and `4`.",
  },
);

/** By the id of a game, or of a lesson that has its own cases. */
const ROUTES = new Map<string, readonly Route[]>([
  ['hangman', HANGMAN_ROUTES],
  [
    'reveal',
    [
      {
        goal: ['secret-word.blanks', 'hit'],
        until: 'win.stops',
        milestones: displayMilestones('show_game', 5),
      },
      ASKING,
    ],
  ],
  ['supplies', [{ ...ASKING, until: 'word-offer.offered' }, DRAWING]],
  ['two-players', [COUNTING, ADDING]],
  [
    'plot-scores',
    [
      route(
        'score_rows',
        rowsWith('scores', 'score'),
        rowsWith('players', 'player'),
        rowsWith('rounds', 'round'),
      ),
    ],
  ],
  ['solver', [MATCHING, CHOOSING]],
]);

/** A lesson's assignment, with a milestone for each task that no other part could tick. */
export function withMilestones(assignment: Assignment): Assignment {
  return (ROUTES.get(assignment.id) ?? []).reduce(withRoute, assignment);
}
