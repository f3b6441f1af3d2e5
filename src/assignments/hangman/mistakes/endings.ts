// Mistakes in how the program runs and how the game ends.
import type { Mistake } from '../../../checker/finding.ts';

export const WIN_NEVER_ENDS: Mistake = {
  id: 'win-never-ends',
  title: 'The game goes on after the word is found',
  cause:
    'Test for a win inside the loop, after each hit, and leave with `break`. If the test counts `correct_letters`, each hit must be appended to that list. A test below the loop runs too late, and a mask with spaces in it never equals the word.',
};
export const WIN_NEEDS_ORDER: Mistake = {
  id: 'win-needs-order',
  title: 'The game is won only if the letters come in order',
  cause:
    'Two lists are equal only in the same order. Compare their lengths, or turn both into sets.',
};
export const WIN_NEEDS_NO_MISS: Mistake = {
  id: 'win-needs-no-miss',
  title: 'The game cannot be won after a miss',
  cause:
    "`guessed_letters` holds the misses too. Compare the word's letters with `correct_letters` instead.",
};
export const WIN_COUNTS_DOUBLES: Mistake = {
  id: 'win-counts-doubles',
  title: 'A word with a doubled letter cannot be won',
  cause:
    'One guess fills both places, so the hits never reach `len(word)`. Compare them with the distinct letters in `word_letters`.',
};
export const WIN_COUNTS_MISSES: Mistake = {
  id: 'win-counts-misses',
  title: 'Misses count towards a win',
  cause:
    'The game ends after as many guesses as the word has letters, even wrong ones. Count `correct_letters`, not `guessed_letters`, and add only hits to it.',
};
export const ENDS_EARLY: Mistake = {
  id: 'ends-early',
  title: 'The game ends before the word is found',
  cause:
    'Check how far `break` is indented, and that the win test counts hits alone and needs every letter. The word must be chosen once, above the loop.',
};
export const NEVER_LOST: Mistake = {
  id: 'never-lost',
  title: 'The game goes on when the attempts have run out',
  cause:
    "Printing that the game is over does not leave the loop. Make `attempts > 0` the loop's test, or `break` when none are left.",
};
export const WRONG_ATTEMPTS: Mistake = {
  id: 'wrong-attempts',
  title: 'The game allows too many or too few misses',
  cause:
    '`while attempts >= 0` plays one turn too many, and `while attempts > 1` one too few. The game is lost when `attempts` reaches 0.',
};
export const MIXED_GAME: Mistake = {
  id: 'mixed-game',
  title: 'A longer game goes wrong',
  cause:
    'Each kind of guess works alone, so one of them must leave a variable wrong for a later turn. Step through this game and watch the lists and `attempts`.',
};

export const WIN_NOT_ANNOUNCED: Mistake = {
  id: 'win-not-announced',
  title: 'A win gets no message',
  cause:
    'Put the ending below the loop and line it up with `while`. Indented further, it is inside the loop and `break` jumps past it. Not indented at all, it is outside `hangman` and runs before the game starts.',
};
export const WORD_NOT_SHOWN: Mistake = {
  id: 'word-not-shown',
  title: 'The word is not shown on a loss',
  cause:
    'Print `word` itself in the losing message, below the loop and lined up with `while`. Braces in a string are filled in only when it starts with `f`.',
};
export const ENDINGS_ALIKE: Mistake = {
  id: 'endings-alike',
  title: 'A win and a loss end the same way',
  cause:
    'Below the loop, test which way the game ended: a winner has `attempts > 0`, even after some misses, and a loser has exactly 0.',
};
