// What each assignment asks of a student, in the course's own numbers. Backticks mark code.
import { STARTER } from '../../../assignments/cases/case.ts';
import { carryFunctions } from '../../../assignments/carry-functions.ts';
import { readPython, type LessonFolder } from '../../../course/lesson-folders.ts';
import { carriedInto, hasFile } from '../../../course/starting-file.ts';
import { count } from '../../../dialogue/wording.ts';
import { WIN_POINTS } from '../../../engine/reveal.ts';
import { WORD_GUESSES_ALLOWED } from '../../../engine/turn.ts';
import { stemOf } from '../../../marking/paths.ts';
import { lostWordScore, WORD_FILE, type Settings } from '../../../settings/settings.ts';

const REFUSALS =
  'Refuse anything but one letter, and a letter that was already guessed, with a message and at no cost. Take a capital as its small letter.';

function hangmanTask({ hangman: { attempts, blank }, playOnly }: Settings): string[] {
  const functions = [
    'Write `choose_word()`, which returns a random word and a list of its letters, each one once.',
    `Write \`display_word(word, correct_guesses)\`, which returns the word with \`${blank}\` for each letter not yet guessed.`,
  ];
  return [
    ...(playOnly ? [] : functions),
    `Choose a random word and keep it secret. Show \`${blank}\` for each of its letters, and ask for one letter at a time.`,
    REFUSALS,
    `The player starts with ${count(attempts, 'attempt')}. The checker accepts another number, such as ${attempts === 10 ? 8 : 10}, with a note, if the game ends when they run out.`,
    'Say whether each guess is a hit or a miss. A hit shows every place that holds the letter. A miss costs one attempt.',
    'When every letter is found, congratulate the player and stop. When no attempts are left, show the word and stop.',
  ];
}

function revealTask({ reveal: { wordLength, misses } }: Settings): string[] {
  return [
    `Ask for the word’s length, from ${wordLength.min} to ${wordLength.max}, and then for the misses allowed, from ${misses.min} to ${misses.max}. Ask again until each answer is a whole number in its range.`,
    `Choose a random word of that length from \`${WORD_FILE}\`, and keep it secret.`,
    'Before each guess, show the word with `_` for each letter not yet found, the guessed letters in alphabetical order, and the misses left.',
    REFUSALS,
    'A hit shows every place that holds the letter. A miss takes one from the misses left.',
    `A win scores ${WIN_POINTS} plus the misses left. A loss scores 0 and shows the word. Show the score.`,
    'Offer another game. It starts with the two questions, and keeps nothing from the game before.',
  ];
}

function suppliesTask(settings: Settings): string[] {
  return [
    `Player 1 and Player 2 take turns, each with a new secret word from a shuffled list. Their only hint is the theme: ${settings.supplies.theme}.`,
    'Ask for one letter at a time. Say how many times it is in the word, or that it is not there, but never where.',
    REFUSALS,
    `After each accepted letter, offer a guess at the word. Only \`yes\` takes the offer. The right word ends the turn. So do ${WORD_GUESSES_ALLOWED} wrong words, and then you show the word.`,
    `A turn scores the number of letters guessed, or ${lostWordScore(settings)} for a lost word. After each turn, show the score and that player’s total.`,
    'After the last word, show both totals; the lower one wins. Draw the scores as bars, with matplotlib or as text.',
  ];
}

export const TASKS: Readonly<Record<string, (settings: Settings) => string[]>> = {
  hangman: hangmanTask,
  reveal: revealTask,
  supplies: suppliesTask,
};

/**
 * The file's first lesson's starter, with the functions that it takes from earlier lessons. Those
 * keep their gaps, so that the sheet gives no model answer away.
 */
export function starterOf(
  fileName: string,
  lessons: readonly LessonFolder[],
  settings: Settings,
): string | undefined {
  const first = lessons.find((each) => each.file === stemOf(fileName) && hasFile(each, STARTER));
  if (!first) return undefined;
  return carriedInto(first, lessons, settings).reduce(
    (text, { from, names }) => carryFunctions(text, readPython(from, STARTER, settings), names),
    readPython(first, STARTER, settings),
  );
}
