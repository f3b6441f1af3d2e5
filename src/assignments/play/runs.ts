// The `runs` check. It looks back over the games that the other checks played.
import {
  CannotJudge,
  failed,
  PASS,
  unchecked,
  type Finding,
  type Mistake,
} from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import { shownText } from '../../python/transcript.ts';
import { whatIsAbsent } from '../shared/absences.ts';
import { firstError } from '../shared/errors.ts';
import { evidenceOf, type Game } from './game.ts';

const NEVER_ASKS: Mistake = {
  id: 'never-asks',
  cure: null,
  title: 'The program ends without asking for a guess',
  causesInCode: [
    [
      /^(?![^]*(?<!def )hangman\()[^]*def hangman\(/,
      'Defining a function does not run it, and no line calls `hangman()`.',
    ],
  ],
};

/** For a program that got no further than this. */
export function whyNotPlayed({ run, status }: Game): string {
  const asked = run.events.findLast((event) => event.kind === 'input');
  if (status === 'error') return 'An error stops the program before it asks for a guess.';
  if (!asked) return 'The program ends without asking for a guess.';
  const question = shownText(run.events.slice(0, run.events.indexOf(asked)))
    .concat(asked.prompt)
    .trim()
    .split('\n')
    .at(-1);
  return run.ending.kind === 'waiting'
    ? `No answer that the checker tried at \`${question}\` showed it a secret word to play for.`
    : `The program ends after \`${question}\`, without asking for a guess.`;
}

export function judgeRuns(
  runner: Runner,
  games: readonly Game[],
  others: readonly Finding[],
): Finding {
  const absent = whatIsAbsent(runner, games);
  if (absent) throw new CannotJudge(absent);
  const shortestFirst = games.toSorted((a, b) => a.exchanges.length - b.exchanges.length);
  const error = firstError(shortestFirst, others, evidenceOf);
  if (error) return error;
  const [first] = games;
  if (!first || games.some(({ exchanges }) => exchanges.length > 0)) return PASS;
  const asks = games.some(({ run }) => run.events.some(({ kind }) => kind === 'input'));
  if (asks) return unchecked(whyNotPlayed(first));
  return failed(NEVER_ASKS, 'The program should ask the player for a letter.', evidenceOf(first));
}
