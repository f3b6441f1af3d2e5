// Mistakes in refusing a guess and in checking one.
import type { Mistake } from '../../../checker/finding.ts';

export const LENGTH_NOT_CHECKED: Mistake = {
  id: 'length-not-checked',
  title: 'A guess that is not one character gets no refusal',
  cause:
    "`in` looks for any piece of a string, so `'' in word` is true and so is `'pp' in 'apple'`. First test `len(guess) != 1`, print a message and `continue`.",
};
export const LETTER_NOT_CHECKED: Mistake = {
  id: 'letter-not-checked',
  title: 'A guess that is not a letter gets no refusal',
  cause:
    'Test `not guess.isalpha()`, print a message and `continue`. The brackets matter: `guess.isalpha` without them is always true.',
};
export const REFUSAL_FALLS_THROUGH: Mistake = {
  id: 'missing-continue',
  title: 'A guess is refused and then played anyway',
  cause:
    'Printing a message does not end the turn. Put `continue` after it, so that the loop goes back and asks again.',
};
export const REFUSAL_ENDS: Mistake = {
  id: 'refusal-ends-game',
  title: 'A refused guess ends the game',
  cause:
    '`break` and `return` leave the loop for good. `continue` goes back to its top and asks again.',
};
export const EVERY_LETTER_REFUSED: Mistake = {
  id: 'every-letter-refused',
  title: 'Every letter is refused',
  cause:
    'A guess that joins `guessed_letters` before the test for a repeat is always found there, so append it below the three tests. Check too that no test is back to front, and that each `continue` is indented under its `if`.',
};
export const REFUSAL_COSTS: Mistake = {
  id: 'refusal-costs',
  title: 'A refused guess changes the game',
  cause:
    'A refusal should print its message and `continue`, before `attempts` or any list has changed. An `input` under an `if` lets a second bad guess through.',
};
export const REPEATED_MISS: Mistake = {
  id: 'repeated-miss',
  title: 'A repeated miss gets no reply of its own',
  cause:
    'Remember every guess in `guessed_letters`, misses as well as hits. If a guess is already there, say so and `continue`. Append it only after that test.',
};
export const REPEATED_HIT: Mistake = {
  id: 'repeated-hit',
  title: 'A repeated hit gets no reply of its own',
  cause:
    'Test `guess in guessed_letters` before you look at the word, and add hits to that list as well as misses.',
};
export const CAPITAL_DIFFERS: Mistake = {
  id: 'capital-differs',
  title: 'A capital is not treated as its small letter',
  cause:
    '`lower()` returns a new string and leaves the old one alone, so keep its result: `guess = input(...).lower()`, at every `input` that reads a guess.',
};

export const HIT_NOT_ANNOUNCED: Mistake = {
  id: 'hit-not-announced',
  title: 'A hit is not announced',
  cause:
    'The branch for a letter that is in the word needs a `print` of its own, with words that a miss does not get.',
};
export const MISS_NOT_ANNOUNCED: Mistake = {
  id: 'miss-not-announced',
  title: 'A miss is not announced',
  cause:
    'The branch for a letter that is not in the word needs a `print` of its own, or the player cannot tell what happened.',
};
export const HIT_NOT_SHOWN: Mistake = {
  id: 'hit-not-shown',
  title: 'A hit does not appear in the word',
  cause:
    'Add the guess to the list that you pass to `display_word`, and then print the result. Printing first shows the turn before.',
};
export const HITS_FORGOTTEN: Mistake = {
  id: 'hits-forgotten',
  title: 'Earlier hits disappear',
  cause:
    'Pass `display_word` every guess so far, not the newest one, and make that list once, above the loop.',
};
export const HIT_PLAYED_AS_MISS: Mistake = {
  id: 'hit-played-as-miss',
  title: 'A letter that is in the word counts as a miss',
  cause:
    'The test is `guess in word`. `guess == word` compares one letter with the whole word, and `guess in words` looks in the list.',
};
export const HIT_COSTS: Mistake = {
  id: 'hit-costs',
  title: 'A hit changes the attempts left',
  cause:
    'Only the branch for a miss should change `attempts`. Check how far `attempts -= 1` is indented. A `for` loop over the attempts spends one on every guess.',
};
export const MISS_IS_FREE: Mistake = {
  id: 'miss-is-free',
  title: 'A miss costs nothing',
  cause:
    '`attempts - 1` works out a number and drops it, so write `attempts -= 1`. Set `attempts` once, above the loop, and let the loop stop when it reaches 0.',
};
export const MISS_COSTS_MORE: Mistake = {
  id: 'miss-costs-more',
  title: 'A miss costs more than one attempt',
  cause: 'Subtract from `attempts` in one place, and not inside a loop over the letters.',
};
export const LETTER_SINGLED_OUT: Mistake = {
  id: 'letter-singled-out',
  title: 'One letter cannot be guessed like the rest',
  cause:
    'A letter that is also a command, such as `q` to quit, is lost as a guess: use a word such as `quit`. An alphabet typed out by hand may lack a letter, and `isalpha()` never does.',
};
