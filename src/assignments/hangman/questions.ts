// What each question of a Hangman program is for. It has one kind of its own, a guess, which is
// told from any other by trying answers.
import type { Run } from '../../checker/runner.ts';
import { alphabetOf, normalise, validateGuess } from '../../engine/letters.ts';
import type { Returned } from '../../python/protocol.ts';
import { printedText } from '../../python/transcript.ts';
import { awaitedAnswers, furthestError, listedChoices, offeredAnswers } from '../player/asides.ts';
import { hitsFor, lettersOnly, missesFor } from '../player/letters.ts';
import type { Guide, Player } from '../player/player.ts';
import type { Path } from '../player/position.ts';
import {
  isSameInput,
  react,
  type Asked,
  type Question,
  type Reaction,
  type Role,
} from '../player/question.ts';
import { showsBlanks, showsMask, showsWord } from '../reading/masks.ts';
import { isSameReply } from '../reading/messages.ts';
import { candidatesIn, isOwnHolder, wordIn, type Candidate, type Holders } from './secret.ts';

export type Kind = 'guess';

/** The name is also a playable word, for a game in which one player types the secret. */
const OPENING_ANSWERS = ['', 'joanna', 'y', 'yes', '5', '1', '2', 'easy'];
const LATER_ANSWERS = ['', 'n', 'no', 'y', 'yes', '1', '2'];
/** A question that a game asks as it goes comes up within this many guesses. */
const EARLY_GUESSES = 2;
const MOST_CANDIDATES_TRIED = 6;
const SEEDS_FOR_A_RESTART = [1, 2, 3, 4];

/** What is known about one program, and grows as it is played. */
export interface Knowledge {
  readonly player: Player<Kind>;
  /** The function whose result is taken for the secret, with no proof, whenever it is called. */
  readonly picker: string | undefined;
  readonly holders: Holders;
  /** Those that have asked for a game's first guess. */
  readonly guessPrompts: Asked[];
  /** The sites of those, and of any that ask for a later guess. */
  guessSites: Set<string>;
  /** How often play has gone by the wrong word. What it learnt then is learnt again. */
  wrongWords: number;
}

type Leads = Reaction['next'] | 'guess' | 'new-word';
type Trial = Omit<Reaction, 'next'> & { readonly next: Leads };
/** A question, and a way to see where each of some answers to it leads. */
type Probe = Question<Kind> & { readonly tryEach: (lines: readonly string[]) => Promise<Trial[]> };

/** The picker's results from this event on. */
function picksIn({ picker }: Knowledge, run: Run, from = 0): Returned[] {
  return run.returns.filter(({ name, eventCount }) => name === picker && eventCount >= from);
}

export function lastPickIn(known: Knowledge, run: Run): Returned | undefined {
  return picksIn(known, run).findLast(({ value }) => wordIn(value.json) !== null);
}

/** A game that calls itself to start again asks the same thing from a new site. */
function isGuessPrompt({ guessPrompts }: Knowledge, asked: Asked): boolean {
  const wording = ({ prompt }: Asked): string => prompt.replaceAll(/\d/g, '');
  return guessPrompts.some(
    (other) =>
      other.site === asked.site || (isSameInput(other, asked) && wording(other) === wording(asked)),
  );
}

function probe(
  known: Knowledge,
  question: Question<Kind>,
  hasNewWord: (reaction: Reaction) => boolean,
): Probe {
  function leadsOf(reaction: Reaction): Leads {
    const { following, next, run } = reaction;
    if (!following) return next;
    if (picksIn(known, run, question.index + 1).length > 0 || hasNewWord(reaction))
      return 'new-word';
    if (following.site === question.site) return 'same-question';
    return isGuessPrompt(known, following) ? 'guess' : 'other-question';
  }
  const tryOne = async (line: string): Promise<Trial> => {
    const reaction = await react(question, line);
    return { ...reaction, next: leadsOf(reaction) };
  };
  return { ...question, tryEach: (lines) => Promise.all(lines.map(tryOne)) };
}

function leadingTo(trials: readonly Trial[], ...wanted: Leads[]): Trial[] {
  return wanted.flatMap((next) => trials.filter((trial) => trial.next === next));
}

function certainError(trials: readonly Trial[]): Trial | undefined {
  return trials.every(({ next }) => next === 'error') ? furthestError(trials) : undefined;
}

/**
 * Only a prompt for a guess treats the word's letters differently from the others.
 * For a word that may not be the secret, nothing less than its mask will do.
 */
async function takesGuesses(question: Probe, word: string, isLikely = true): Promise<boolean> {
  const guessed = question.moves.map(({ typed }) => normalise(typed));
  const isNew = (letter: string): boolean => !guessed.includes(letter);
  const newHits = hitsFor(word).filter(isNew).slice(0, 2);
  const newMiss = missesFor(word).find(isNew);
  const [miss, ...hits] =
    newMiss && newHits.length > 0 ? await question.tryEach([newMiss, ...newHits]) : [];
  if (!miss) return false;

  const isMasked = (text: string, hit: Trial): boolean =>
    showsMask(text, word, [...guessed, hit.typed]);
  if (hits.some((hit) => isMasked(hit.text, hit)) && !hits.some((hit) => isMasked(miss.text, hit)))
    return true;
  if (!isLikely) return false;
  const differs = (hit: Trial): boolean => hit.next !== miss.next || !isSameReply(hit, miss);
  if (hits.every((hit) => hit.next !== 'new-word' && differs(hit))) return true;
  // A half-built game does nothing with a guess yet, or breaks on it, but it has drawn its blanks.
  const seen = printedText(question.run.events.slice(question.from));
  return (
    guessed.length === 0 &&
    [miss, ...hits].every(({ next }) => next === 'same-question' || next === 'error') &&
    /letter|guess|^\W*$/i.test(seen.trimEnd().split('\n').at(-1) ?? '') &&
    showsBlanks(seen, word) &&
    listedChoices(question).length === 0
  );
}

/** The rules, the scores or a complaint, each with a pause, lead back to the menu. */
async function withoutDetours(question: Probe, trials: readonly Trial[]): Promise<Trial[]> {
  const sites = trials.map(({ following }) => following?.site);
  const firsts = trials.filter((_, index) => sites.indexOf(sites[index]) === index);
  const further = await Promise.all(firsts.map(({ typed }) => react(question, typed, '')));
  return firsts.filter((_, index) => further[index]?.following?.site !== question.site);
}

/** The answer that leads towards a game. */
async function openingAnswer(question: Probe): Promise<string | undefined> {
  const choices = listedChoices(question);
  const trials: Trial[] = [];
  async function wayIn(lines: readonly string[]): Promise<Trial | undefined> {
    trials.push(...(await question.tryEach(lines)));
    const [started] = leadingTo(trials, 'new-word', 'guess');
    return started ?? (await withoutDetours(question, leadingTo(trials, 'other-question')))[0];
  }
  // A prompt for a guess may await `hint` or `quit`, but it tells a letter from a number.
  const isParticular = (): boolean => {
    const [one, other] = ['y', '5'].map((line) => trials.find(({ typed }) => typed === line));
    return one !== undefined && other !== undefined && isSameReply(one, other);
  };
  const best =
    (await wayIn([...choices, ...OPENING_ANSWERS])) ??
    (await wayIn(offeredAnswers(printedText(question.run.events.slice(question.from))))) ??
    (isParticular() ? await wayIn(awaitedAnswers(question)) : undefined);
  if (best) return best.typed;
  // A menu before every guess comes back after an empty line, as a detour does.
  const toGuess = leadingTo(trials, 'other-question').find(({ text }) =>
    /letter.*\s*$/i.test(text),
  );
  if (toGuess && choices.includes(toGuess.typed)) return toGuess.typed;
  const refused = trials.some(({ typed, next }) => typed === '' && next !== 'error');
  const agreed = leadingTo(trials, 'error').find(({ typed }) => refused && /^y(es)?$/.test(typed));
  return (certainError(trials) ?? agreed)?.typed;
}

/** A question before a game's first guess. */
async function openingRole(known: Knowledge, question: Question<Kind>): Promise<Role<Kind>> {
  const { run, from, site } = question;
  const isAgain = from > 0;
  if (isAgain && isGuessPrompt(known, question)) return 'guess';
  const before = isAgain && (await known.player.roleUnder(`first ${site}`));
  if (before) return before;
  const picked = wordIn(lastPickIn(known, run)?.value.json ?? null);
  const candidates: Candidate[] = picked
    ? [{ word: picked, holders: [], isLikely: true, fits: false }]
    : candidatesIn(run, printedText(run.events.slice(from)));
  const likeliest = candidates.find(({ isLikely }) => isLikely);
  const secret = likeliest && { word: likeliest.word, guesses: [] };
  const probed = probe(known, { ...question, secret }, (reaction) => {
    if (picked || reaction.following?.site === site) return false;
    const [first] = candidatesIn(reaction.run, reaction.text);
    const isOld = ({ word, holders }: Candidate): boolean =>
      word === first?.word && holders.some(isOwnHolder);
    return first?.isLikely === true && !candidates.some(isOld);
  });
  const verdicts = candidates
    .filter(({ isLikely, fits }) => isLikely || fits)
    .slice(0, MOST_CANDIDATES_TRIED)
    .map(({ word, isLikely }, index) =>
      takesGuesses(probed, lettersOnly(word), isLikely && index === 0),
    );
  if ((await Promise.all(verdicts)).includes(true)) return 'guess';
  const answer = (await openingAnswer(probed)) ?? null;
  return answer === null && !isAgain ? 'guess' : { answer };
}

/** The word has been found, or has just been given away. */
function looksOver({ secret, from, before }: Path<Kind>, run: Run, index: number): boolean {
  if (!secret) return false;
  const word = lettersOnly(secret.word);
  const found = [...secret.guesses.map(normalise), ...(secret.given ?? [])];
  if ([...word].every((letter) => found.includes(letter))) return true;
  let first = before;
  while (first && first.moves.length > 1) first = first.before;
  // A word that is there after the first guess too is part of a message.
  const isMessage = first?.moves.length === 1 && showsWord(first.text, word);
  return !isMessage && showsWord(printedText(run.events.slice(from, index + 1)), word);
}

function hasMovedOn({ holders }: Knowledge, run: Run, word: string): boolean {
  const words = holders.wordsIn(run);
  return words.length > 0 && !words.map(lettersOnly).includes(word);
}

/** Whether a win is followed by a new word, with no question between the two games. */
async function startsAgainUnasked(known: Knowledge): Promise<boolean> {
  const { player, holders } = known;
  const changes = SEEDS_FOR_A_RESTART.map(async (seed) => {
    const at = await player.start({ seed });
    const word = lettersOnly(holders.wordsIn(at.run)[0] ?? '');
    return (
      word !== '' &&
      hasMovedOn(known, await player.runWith(at, [...at.lines, ...hitsFor(word)]), word)
    );
  });
  return (await Promise.all(changes)).includes(true);
}

/** A question after a guess. An aside's answer carries a game on, or ends the program after one. */
async function laterRole(known: Knowledge, question: Question<Kind>): Promise<Role<Kind>> {
  const word = lettersOnly(question.secret?.word ?? '');
  const probed = probe(known, question, ({ run }) => hasMovedOn(known, run, word));
  const before = await known.player.roleUnder(`first ${question.site}`);
  const usual = typeof before === 'object' ? [before.answer ?? ''] : [];
  if (usual.length === 0 && word !== '' && (await takesGuesses(probed, word))) return 'guess';

  const trials = await probed.tryEach([...usual, ...LATER_ANSWERS, ...listedChoices(question)]);
  const isOver = looksOver(question, question.run, question.index);
  const isEarly = question.moves.length <= EARLY_GUESSES;
  const goesOn = !isOver && (isEarly || leadingTo(trials, 'finished', 'new-word').length === 0);
  const [best = certainError(trials)] = [
    ...(isOver ? [] : leadingTo(trials, 'guess')),
    ...(goesOn ? leadingTo(trials, 'other-question') : []),
    ...leadingTo(trials, 'finished', 'other-question'),
  ];
  if (best) return { answer: best.typed };
  // A guess that should be refused ends no game, so what follows it is asking again.
  const earlier = question.moves.map(({ typed }) => normalise(typed));
  const isRefused = validateGuess(earlier.pop() ?? '', earlier, alphabetOf([word])) !== null;
  return isRefused ? 'guess' : { answer: null };
}

export function guideFor(knowledge: () => Knowledge): Guide<Kind> {
  /** With no picker to tell, a prompt for a guess may already belong to the next word. */
  const mayBeNextGame = (path: Path<Kind>, run: Run, index: number): boolean =>
    !lastPickIn(knowledge(), run) && looksOver(path, run, index);
  return {
    // One menu wants one answer before a game, and another after it.
    keyOf(site, path, run, index) {
      const { guessSites, wrongWords, holders } = knowledge();
      if (path.moves.length === 0) return `${path.from > 0 ? 'again' : 'first'} ${site}`;
      if (!guessSites.has(site)) return `later ${wrongWords} ${site}`;
      return mayBeNextGame(path, run, index) ? `restart ${holders.name}` : 'guess';
    },
    async roleOf(question) {
      const known = knowledge();
      const isOpening = question.moves.length === 0;
      if (!isOpening && known.guessSites.has(question.site)) {
        const mayEnd = mayBeNextGame(question, question.run, question.index);
        return mayEnd && (await startsAgainUnasked(known)) ? { answer: null } : 'guess';
      }
      const role = await (isOpening ? openingRole : laterRole)(known, question);
      if (role === 'guess') known.guessSites.add(question.site);
      if (role === 'guess' && isOpening) known.guessPrompts.push(question);
      return role;
    },
    endIn: (run, { moves, from }) =>
      moves.length > 0 ? picksIn(knowledge(), run, from)[0]?.eventCount : undefined,
  };
}
