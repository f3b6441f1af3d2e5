// The milestones of the lessons that write Hangman.
import { failed, PASS, type Finding, type Mistake } from '../../checker/finding.ts';
import type { Evidence } from '../../checker/report.ts';
import { distinctLetters, lengthOf } from '../../engine/letters.ts';
import type { Json } from '../../python/protocol.ts';
import { callOf } from '../../python/repr.ts';
import { INVALID, replies } from '../hangman/judges/refusals.ts';
import { REFUSAL_LISTED } from '../hangman/mistakes/play.ts';
import type { Subject } from '../hangman/subject.ts';
import { exchangeOf, type Played, type ReadyGame } from '../player/game.ts';
import { lettersOnly } from '../player/letters.ts';
import { evidenceAt } from '../player/position.ts';
import { displayMilestones } from './display.ts';
import { halfWritten, type Stage } from './half-written.ts';
import type { Route } from './milestones.ts';

const PICK = callOf('choose_word');
/** Enough for a word with a repeated letter to come up. */
const PICKS: Stage['calls'] = [PICK, ...Array.from({ length: 11 }, () => PICK)];

const GUESS_NOT_KEPT: Mistake = {
  id: 'guess-not-kept',
  title: 'The game does not remember a guess yet',
  expected: ({ guess }) =>
    `After this guess, the list \`guessed_letters\` should have \`'${guess}'\` in it.`,
  cure: 'repeated-guess.reply',
  sparesPlay: true,
};

function wordsIn(values: readonly Json[]): string[] {
  return values.filter((value) => typeof value === 'string').filter((text) => lengthOf(text) > 1);
}

/** The lists that have the letters of one of the words, and nothing else. */
function letterListsIn(values: readonly Json[]): Json[][] {
  const spell = (letters: readonly Json[]): string => JSON.stringify([...new Set(letters)].sort());
  const wanted = wordsIn(values).map((word) => spell(distinctLetters(lettersOnly(word))));
  return values
    .filter((value) => Array.isArray(value))
    .filter((list) => wanted.includes(spell(list)));
}

const CHOOSING = [
  halfWritten({
    id: 'picked',
    calls: PICKS,
    isReached: (held) =>
      held.every((values) => wordsIn(values).length > 0) &&
      new Set(held.map((values) => wordsIn(values).join())).size > 1,
    does: 'pick a random word',
    expected: 'A variable should hold one random word from the list `words`.',
  }),
  halfWritten({
    id: 'collected',
    calls: PICKS,
    isReached: (held) => held.every((values) => letterListsIn(values).length > 0),
    does: 'collect the letters',
    expected: 'A list should hold the letters of the word, with one letter in each item.',
  }),
  halfWritten({
    id: 'once',
    calls: PICKS,
    isReached: (held) =>
      held.every((values) =>
        letterListsIn(values).some((list) => new Set(list).size === list.length),
      ),
    does: 'leave out repeated letters',
    expected: "The list should hold each letter only once: `['b', 'a', 'n']` for `banana`.",
  }),
];

function isListed({ last }: Played, guess: string): boolean {
  const listed = last.run.variables.guessed_letters;
  return (typeof listed === 'string' || Array.isArray(listed)) && listed.includes(guess);
}

/** The fault shows in a list, so its replay is the run that watched the list. */
function evidenceInList({ last }: Played): Evidence {
  return { ...evidenceAt(last), replay: last.run.script };
}

async function judgeKept({ hits, misses, play }: ReadyGame): Promise<Finding> {
  for (const guess of [hits[0], misses[0]]) {
    const played = await play([guess]);
    exchangeOf(played, 0);
    if (!isListed(played, guess)) return failed(GUESS_NOT_KEPT, evidenceInList(played));
  }
  return PASS;
}

async function judgeLength(game: ReadyGame): Promise<Finding> {
  const scripts = (await INVALID.scripts(game)).filter(([, typed]) => lengthOf(typed) !== 1);
  const finding = await replies({ ...INVALID, scripts: () => scripts })(game);
  if (finding.verdict !== 'pass') return finding;
  const played = await game.play([game.hits[0], 'zq']);
  return isListed(played, 'zq') ? failed(REFUSAL_LISTED, evidenceInList(played)) : PASS;
}

export const HANGMAN_ROUTES: readonly Route<Subject>[] = [
  { goal: ['choose-word.function'], until: 'display-word.function', milestones: CHOOSING },
  {
    goal: ['display-word.function'],
    until: 'invalid-guess.reply',
    milestones: displayMilestones('display_word'),
  },
  {
    goal: ['repeated-guess.reply'],
    until: 'repeated-guess.cost',
    milestones: [{ id: 'remembered', judge: async (_, { game }) => judgeKept(await game()) }],
  },
  {
    goal: ['invalid-guess.reply', 'invalid-guess.forgotten'],
    until: 'invalid-guess.cost',
    milestones: [{ id: 'length', judge: async (_, { game }) => judgeLength(await game()) }],
  },
];
