// Types a game's guesses, answers any other question, and finds where the game ends.
import type { Run } from '../../checker/runner.ts';
import { alphabetOf, normalise, validateGuess } from '../../engine/letters.ts';
import { printedText } from '../../python/transcript.ts';
import { MOST_ASIDES_IN_A_ROW } from '../shared/asides.ts';
import { laterAnswer, listedChoices } from './answers.ts';
import { readGame, type Game } from './game.ts';
import { hitsFor, lettersOnly } from '../shared/letters.ts';
import { showsWord } from '../shared/masks.ts';
import { isGuessPrompt, open, picksIn, type Knowledge, type Opening } from './opening.ts';
import { takesGuesses, type Question, type Role } from './questions.ts';

const SEEDS_FOR_A_RESTART = [1, 2, 3, 4];

/** A game up to one of its questions. */
interface Progress {
  readonly word: string;
  readonly lines: string[];
  readonly guesses: string[];
  /** The events that asked for a guess. */
  readonly prompts: number[];
}

/** The word has been found, or has just been given away. */
function looksOver({ word, guesses, prompts }: Progress, run: Run, index: number): boolean {
  if (word === '' || guesses.length === 0) return false;
  const guessed = guesses.map(normalise);
  if ([...word].every((letter) => guessed.includes(letter))) return true;
  const shows = (from: number, to: number): boolean =>
    showsWord(printedText(run.events.slice(from, to + 1)), word);
  const [first = 0, second = 0] = prompts;
  // A word that is there after the first guess too is part of a message.
  return shows((prompts.at(-1) ?? 0) + 1, index) && !shows(first + 1, second);
}

async function roleOf(
  known: Knowledge,
  run: Run,
  eventIndex: number,
  site: string,
  progress: Progress,
): Promise<Role> {
  const { word } = progress;
  const [lines, guesses] = [[...progress.lines], [...progress.guesses]];
  const isOver = looksOver(progress, run, eventIndex);
  const question: Question = {
    site,
    eventIndex,
    guesses,
    shown: printedText(run.events.slice(0, eventIndex + 1)),
    choices: listedChoices(run.events.slice(0, eventIndex + 1), known.code),
    answer: (...typed) =>
      known.run(run.script.seed, [...lines, ...typed], { word, guesses: [...guesses, ...typed] }),
    hasNewWord: (next) =>
      picksIn(known, next, eventIndex).length > 0 || hasMovedOn(known, next, word),
    isGuessPrompt: (asked) => isGuessPrompt(known, asked),
  };
  const before = await known.roles.first.get(site);
  if (before?.kind !== 'aside' && word !== '' && (await takesGuesses(question, word)))
    return { kind: 'guess' };
  const answer = await laterAnswer(
    question,
    isOver,
    before?.kind === 'aside' ? [before.answer] : [],
  );
  if (answer !== undefined) return { kind: 'aside', answer };
  // A guess that should be refused ends no game, so what follows it is asking again.
  const earlier = guesses.map(normalise);
  const isRefused = validateGuess(earlier.pop() ?? '', earlier, alphabetOf([word])) !== null;
  return { kind: isRefused ? 'guess' : 'dead-end' };
}

function hasMovedOn({ holders }: Knowledge, run: Run, word: string): boolean {
  const words = holders.wordsIn(run);
  return words.length > 0 && !words.map(lettersOnly).includes(word);
}

/** Whether a win is followed by a new word, with no question between the two games. */
async function startsAgainUnasked(known: Knowledge): Promise<boolean> {
  const changes = SEEDS_FOR_A_RESTART.map(async (seed) => {
    const { run } = await open(known, seed, []);
    const word = lettersOnly(known.holders.wordsIn(run)[0] ?? '');
    return (
      word !== '' &&
      hasMovedOn(known, await known.run(seed, [...run.script.lines, ...hitsFor(word)]), word)
    );
  });
  return (await Promise.all(changes)).includes(true);
}

/** Hopes that every question still to come asks for a guess, and runs again where one does not. */
export async function follow(
  known: Knowledge,
  opening: Opening,
  secret: string,
  guesses: readonly string[],
  lines: readonly string[] = [...opening.run.script.lines, ...guesses],
): Promise<Game> {
  const { seed, lines: typed } = opening.run.script;
  const start = { from: opening.from, pick: opening.pick, secret };
  if (!opening.isReady) return readGame(start, opening.run, [], opening.run.events.length);
  const run = await known.run(seed, lines, secret ? { word: secret, guesses } : undefined);
  const progress: Progress = {
    word: lettersOnly(secret),
    lines: [...typed],
    guesses: [],
    prompts: [],
  };
  const first = opening.run.events.length - 1;
  const end = picksIn(known, run, first)[0]?.eventCount ?? run.events.length;
  let asides = 0;
  for (const [index, event] of run.events.slice(0, end).entries()) {
    if (index < first || event.kind !== 'input') continue;
    const { later } = known.roles;
    if (index === first) later.set(event.site, Promise.resolve({ kind: 'guess' }));
    if (!later.has(event.site))
      later.set(event.site, roleOf(known, run, index, event.site, progress));
    const role = (await later.get(event.site)) ?? { kind: 'dead-end' };
    asides = role.kind === 'guess' ? 0 : asides + 1;
    const isNextGame =
      role.kind === 'guess' &&
      !opening.pick &&
      looksOver(progress, run, index) &&
      (await startsAgainUnasked(known));
    if (role.kind === 'dead-end' || isNextGame || asides > MOST_ASIDES_IN_A_ROW) {
      return readGame(start, await known.run(seed, progress.lines), progress.prompts, index + 1);
    }
    const left = guesses.slice(progress.guesses.length);
    const wanted = role.kind === 'aside' ? [role.answer, ...left] : left;
    if (event.answer !== (wanted[0] ?? null)) {
      return follow(known, opening, secret, guesses, [...progress.lines, ...wanted]);
    }
    if (role.kind === 'guess') progress.prompts.push(index);
    if (event.answer === null) break;
    if (role.kind === 'guess') progress.guesses.push(event.answer);
    progress.lines.push(event.answer);
  }
  return readGame(start, run, progress.prompts, end);
}
