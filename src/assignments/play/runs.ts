// The `runs` check of any game. It looks back over the games that the other checks played.
import {
  CannotJudge,
  failed,
  mistakeBehind,
  PASS,
  unchecked,
  type Finding,
  type Mistake,
} from '../../checker/finding.ts';
import type { Runner } from '../../checker/runner.ts';
import type { PythonError } from '../../python/protocol.ts';
import { shownText } from '../../python/transcript.ts';
import { whatIsAbsent } from './absences.ts';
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

/** The same error, or one where the result of a faulty function is used. */
export function explains(
  finding: Finding,
  { type, place, lineText, message }: PythonError,
): boolean {
  const { error, call } = (finding.verdict === 'fail' && finding.fault?.evidence) || {};
  if (error?.type === type && error.place?.line === place?.line) return true;
  if (call?.returned === 'None' && message.includes('NoneType')) return true;
  return call !== undefined && lineText.includes(call.text.replace(/\(.*/, '('));
}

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
  const broken = games.filter(({ error }) => error);
  const [game] = broken
    .filter(({ error }) => error && !others.some((finding) => explains(finding, error)))
    .sort((a, b) => a.exchanges.length - b.exchanges.length);
  if (game?.error) {
    return failed(
      mistakeBehind(game.error),
      'The program should run without an error.',
      evidenceOf(game),
    );
  }
  if (broken.length > 0) return { verdict: 'fail', fault: null };
  const [first] = games;
  if (!first || games.some(({ exchanges }) => exchanges.length > 0)) return PASS;
  const asks = games.some(({ run }) => run.events.some(({ kind }) => kind === 'input'));
  if (asks) return unchecked(whyNotPlayed(first));
  return failed(NEVER_ASKS, 'The program should ask the player for a letter.', evidenceOf(first));
}
