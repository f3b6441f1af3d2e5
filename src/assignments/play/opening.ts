// Takes a program from its first line, or from the end of a game, to its next prompt for a guess.
import type { Evidence } from '../../checker/report.ts';
import type { Run } from '../../checker/runner.ts';
import type { Returned, RunResult } from '../../python/protocol.ts';
import { printedText } from '../../python/transcript.ts';
import { MOST_ASIDES_IN_A_ROW, offeredAnswers } from '../shared/asides.ts';
import { listedChoices, openingAnswer } from './answers.ts';
import type { Asked } from './game.ts';
import { lettersOnly } from '../shared/letters.ts';
import { takesGuesses, type Question, type Role } from './questions.ts';
import { candidatesIn, Holders, isOwnHolder, wordIn, type Candidate } from './secret.ts';

const MOST_CANDIDATES_TRIED = 6;

/** What is known about one program, and grows as it is played. */
export interface Knowledge {
  readonly run: (seed: number, lines: readonly string[], game?: Evidence['game']) => Promise<Run>;
  readonly code: string;
  /** The function whose result is taken for the secret, with no proof, whenever it is called. */
  readonly picker: string | undefined;
  readonly holders: Holders;
  /** By site, for the questions before the first game, before a later game, and after a guess. */
  readonly roles: Record<'first' | 'again' | 'later', Map<string, Promise<Role>>>;
  readonly guessPrompts: Asked[];
}

/** A program that has been taken as far as it goes without a guess. */
export interface Opening {
  readonly run: Run;
  /** The event at which this game begins. */
  readonly from: number;
  /** False when the program ended, or asked something that no answer gets past. */
  readonly isReady: boolean;
  readonly pick: Returned | undefined;
  readonly candidates: readonly Candidate[];
}

/** The picker's results between two points of a run. */
export function picksIn({ picker }: Knowledge, run: RunResult, after = -1): Returned[] {
  return run.returns.filter(({ name, eventCount }) => name === picker && eventCount > after);
}

/** A game that calls itself to start again asks the same thing from a new site. */
export function isGuessPrompt({ guessPrompts }: Knowledge, asked: Asked): boolean {
  const wording = ({ prompt, site }: Asked): string =>
    `${site.split(' ')[0]} ${prompt.replaceAll(/\d/g, '')}`;
  return guessPrompts.some(
    (known) =>
      known.site === asked.site || (asked.prompt !== '' && wording(known) === wording(asked)),
  );
}

function readOpening(known: Knowledge, run: Run, from: number): Opening {
  const pick = picksIn(known, run).findLast(({ value }) => wordIn(value.json) !== null);
  const word = pick && wordIn(pick.value.json);
  return {
    run,
    from,
    pick,
    isReady: false,
    get candidates() {
      if (word) return [{ word, holders: [], isLikely: true, fits: false }];
      return candidatesIn(run, printedText(run.events.slice(from)));
    },
  };
}

async function roleOf(
  known: Knowledge,
  opening: Opening,
  asked: Asked,
  isAgain: boolean,
): Promise<Role> {
  const { run, from, candidates } = opening;
  if (isAgain && isGuessPrompt(known, asked)) return { kind: 'guess' };
  const before = isAgain && (await known.roles.first.get(asked.site));
  if (before) return before;
  const likely = candidates.filter(({ isLikely }) => isLikely).map(({ word }) => word);
  const eventIndex = run.events.length - 1;
  const question: Question = {
    site: asked.site,
    shown: printedText(run.events.slice(from)),
    choices: listedChoices(run.events, known.code),
    eventIndex,
    guesses: [],
    answer: (...lines) =>
      known.run(
        run.script.seed,
        [...run.script.lines, ...lines],
        likely[0] ? { word: likely[0], guesses: lines } : undefined,
      ),
    hasNewWord(next) {
      if (picksIn(known, next, eventIndex).length > 0) return true;
      const last = next.events.at(-1);
      if (opening.pick || (last?.kind === 'input' && last.site === asked.site)) return false;
      const [first] = candidatesIn(next, printedText(next.events.slice(eventIndex + 1)));
      return (
        first?.isLikely === true &&
        !candidates.some(({ word, holders }) => word === first.word && holders.some(isOwnHolder))
      );
    },
    isGuessPrompt: (next) => isGuessPrompt(known, next),
  };
  const tried = candidates
    .filter(({ isLikely, fits }) => isLikely || fits)
    .slice(0, MOST_CANDIDATES_TRIED);
  const verdicts = tried.map(({ word, isLikely }, index) =>
    takesGuesses(question, lettersOnly(word), isLikely && index === 0),
  );
  if ((await Promise.all(verdicts)).includes(true)) return { kind: 'guess' };
  const answer = await openingAnswer(question);
  if (answer !== undefined) return { kind: 'aside', answer };
  return { kind: isAgain ? 'dead-end' : 'guess' };
}

/** A question that takes any answer may have needed a better one. Says whether one was found. */
async function reconsider(known: Knowledge, { events, script }: Run): Promise<boolean> {
  const asked = events.flatMap((event, index) =>
    event.kind === 'input' ? [{ ...event, index }] : [],
  );
  const goesFurther = (run: Run): boolean => {
    const sites = run.events.flatMap((event) => (event.kind === 'input' ? event.site : []));
    const isSameWay = asked.every(({ site }, place) => site === sites[place]);
    return run.ending.kind === 'waiting' && isSameWay && new Set(sites).size > asked.length;
  };
  for (const [place, { site, index }] of asked.slice(0, -1).entries()) {
    const answers = [...offeredAnswers(printedText(events.slice(0, index + 1))), '1', '5'];
    const runs = await Promise.all(
      answers.map((answer) => known.run(script.seed, script.lines.with(place, answer))),
    );
    const answer = answers[runs.findIndex(goesFurther)];
    if (answer === undefined) continue;
    known.roles.first.set(site, Promise.resolve({ kind: 'aside', answer }));
    return true;
  }
  return false;
}

/** `typed` is what was typed in the games before this one. */
export async function open(
  known: Knowledge,
  seed: number,
  typed: readonly string[],
  mayReconsider = seed === 1 && typed.length === 0,
): Promise<Opening> {
  const isAgain = typed.length > 0;
  const roles = known.roles[isAgain ? 'again' : 'first'];
  let run = await known.run(seed, typed);
  const from = isAgain ? run.events.length - 1 : 0;
  for (let asides = 0; ; asides++) {
    if (run.ending.kind === 'error' && mayReconsider && (await reconsider(known, run)))
      return open(known, seed, typed, false);
    const opening = readOpening(known, run, from);
    const asked = run.events.at(-1);
    if (run.ending.kind !== 'waiting' || asked?.kind !== 'input' || asides > MOST_ASIDES_IN_A_ROW)
      return opening;
    if (!roles.has(asked.site)) roles.set(asked.site, roleOf(known, opening, asked, isAgain));
    const role = await roles.get(asked.site);
    if (role?.kind === 'guess' && !known.guessPrompts.some(({ site }) => site === asked.site))
      known.guessPrompts.push(asked);
    if (role?.kind !== 'aside') return Object.assign(opening, { isReady: role?.kind === 'guess' });
    run = await known.run(seed, [...run.script.lines, role.answer]);
  }
}
