// Mistakes in how the program runs and how the game ends.
import type { Mistake } from '../../../checker/finding.ts';

function looping(id: string, title: string, cause: string): Mistake {
  return { id, lesson: 'game-loop', title, cause };
}

function ending(id: string, title: string, cause: string): Mistake {
  return { id, lesson: 'end-game', title, cause };
}

export const UNREADABLE: Mistake = {
  id: 'syntax-error',
  lesson: 'the-plan',
  title: 'Python cannot read the file',
  cause: 'The traceback points at the place where Python got lost.',
};
export const RAISES: Mistake = {
  id: 'error',
  lesson: 'the-plan',
  title: 'The program stops with an error',
  cause: 'The last line of the traceback says what went wrong.',
};
export const NEVER_ASKS: Mistake = {
  id: 'never-asks',
  lesson: 'the-plan',
  title: 'The program ends without asking for a guess',
  cause:
    "Defining a function does not run it: the file must end by calling `hangman()`. If it does, check that the loop's test is true at the start.",
};
export const RUNAWAY = looping(
  'runaway',
  'The program never stops',
  'Each trip round the loop must reach an `input`, or a `continue` goes round for ever.',
);

export const WIN_NEVER_ENDS = looping(
  'win-never-ends',
  'The game goes on after the word is found',
  'Test for a win inside the loop, after each hit, and leave with `break`. If the test counts `correct_letters`, each hit must be appended to that list. A test below the loop runs too late, and a mask with spaces in it never equals the word.',
);
export const WIN_NEEDS_ORDER = looping(
  'win-needs-order',
  'The game is won only if the letters come in order',
  'Two lists are equal only in the same order. Compare their lengths, or turn both into sets.',
);
export const WIN_NEEDS_NO_MISS = looping(
  'win-needs-no-miss',
  'The game cannot be won after a miss',
  "`guessed_letters` holds the misses too. Compare the word's letters with `correct_letters` instead.",
);
export const WIN_COUNTS_DOUBLES = looping(
  'win-counts-doubles',
  'A word with a doubled letter cannot be won',
  'One guess fills both places, so the hits never reach `len(word)`. Compare them with the distinct letters in `word_letters`.',
);
export const WIN_COUNTS_MISSES = looping(
  'win-counts-misses',
  'Misses count towards a win',
  'The game ends after as many guesses as the word has letters, even wrong ones. Count `correct_letters`, not `guessed_letters`, and add only hits to it.',
);
export const ENDS_EARLY = looping(
  'ends-early',
  'The game ends before the word is found',
  'Check how far `break` is indented, and that the win test counts hits alone and needs every letter. The word must be chosen once, above the loop.',
);
export const NEVER_LOST = looping(
  'never-lost',
  'The game goes on when the attempts have run out',
  "Printing that the game is over does not leave the loop. Make `attempts > 0` the loop's test, or `break` when none are left.",
);
export const WRONG_ATTEMPTS = looping(
  'wrong-attempts',
  'The game allows too many or too few misses',
  '`while attempts >= 0` plays one turn too many, and `while attempts > 1` one too few. The game is lost when `attempts` reaches 0.',
);
export const MIXED_GAME = looping(
  'mixed-game',
  'A longer game goes wrong',
  'Each kind of guess works alone, so one of them must leave a variable wrong for a later turn. Step through this game and watch the lists and `attempts`.',
);

export const WIN_NOT_ANNOUNCED = ending(
  'win-not-announced',
  'A win gets no message',
  'Put the ending below the loop and line it up with `while`. Indented further, it is inside the loop and `break` jumps past it. Not indented at all, it is outside `hangman` and runs before the game starts.',
);
export const WORD_NOT_SHOWN = ending(
  'word-not-shown',
  'The word is not shown on a loss',
  'Print `word` itself in the losing message, below the loop and lined up with `while`. Braces in a string are filled in only when it starts with `f`.',
);
export const ENDINGS_ALIKE = ending(
  'endings-alike',
  'A win and a loss end the same way',
  'Below the loop, test which way the game ended: a winner has `attempts > 0`, even after some misses, and a loser has exactly 0.',
);
