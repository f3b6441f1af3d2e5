// Mistakes in the skeleton's two functions.
import type { Mistake } from '../../../checker/finding.ts';

export const CHOOSE_MISSING: Mistake = {
  id: 'choose-word-missing',
  sparesPlay: true,
  title: 'There is no `choose_word()` to call',
  cause:
    'The assignment names this function. Define it at the top level, spelt `choose_word`, with nothing between its brackets.',
};
export const CHOOSE_RETURNS_NONE: Mistake = {
  id: 'choose-word-returns-none',
  title: '`choose_word` returns nothing',
  cause:
    'A function that still holds `pass`, or reaches no `return`, gives back `None`, and `None` cannot be split into a word and its letters. End it with `return word, letters`.',
};
export const CHOOSE_WORD_ALONE: Mistake = {
  id: 'choose-word-alone',
  sparesPlay: true,
  title: '`choose_word` returns the word without its letters',
  cause:
    '`word, word_letters = choose_word()` needs two values. Given one string, Python tries to deal its characters out to the two names and raises `ValueError`. Return both, with a comma between them.',
};
export const CHOOSE_MISSHAPEN: Mistake = {
  id: 'choose-word-misshapen',
  sparesPlay: true,
  title: '`choose_word` does not return a word and then its letters',
  cause:
    'The order matters, and there must be exactly two values: first the word, then a list of its letters.',
};
export const CHOOSE_DUPLICATES: Mistake = {
  id: 'duplicate-letters',
  title: '`choose_word` keeps duplicate letters',
  cause:
    '`list(word)` holds a doubled letter twice, but a player guesses it once, so a game that counts letters can never be won. Add a letter only if it is not in the list yet.',
};
export const CHOOSE_WRONG_LETTERS: Mistake = {
  id: 'wrong-letters',
  title: "`choose_word` returns letters that are not the word's",
  cause:
    'Pick the word once and build a new, empty list from that word. A `return` inside the loop cuts the list short, and a list made outside the function keeps the letters of earlier words.',
};
export const CHOOSE_PAST_END: Mistake = {
  id: 'pick-past-end',
  sparesPlay: true,
  title: '`choose_word` can pick past the end of the list',
  cause:
    '`randint(0, len(words))` includes both ends, and the last place is `len(words) - 1`. A list that loses a word on each call runs out too. `random.choice(words)` avoids both.',
};
export const CHOOSE_RAISES: Mistake = {
  id: 'choose-word-raises',
  title: '`choose_word` stops with an error',
};
export const CHOOSE_SAME_WORD: Mistake = {
  id: 'same-word',
  sparesPlay: true,
  title: '`choose_word` always picks the same word',
  cause:
    'A fixed place such as `words[0]`, a pick made once outside the function, or a list of one word gives the same game each time. Call `random.choice(words)` inside the function.',
};
export const PICKED_TWICE: Mistake = {
  id: 'picked-twice',
  title: 'The word and its letters come from different picks',
  cause:
    'Each call of `choose_word()` picks afresh. Call it once and keep both results: `word, word_letters = choose_word()`.',
};
export const PICK_IGNORED: Mistake = {
  id: 'pick-ignored',
  title: 'The game does not use the word that was picked',
  cause:
    "Look for a line such as `word = 'apple'`, left over from testing, below the call of `choose_word()`.",
};
export const UNGUESSABLE_WORD: Mistake = {
  id: 'unguessable-word',
  title: 'A word in the list can never be won',
  cause:
    'Guesses are single small letters, so a capital, a space or any other sign in a word is never matched. Keep every word to small letters.',
};

export const DISPLAY_MISSING: Mistake = {
  id: 'display-word-missing',
  sparesPlay: true,
  title: 'There is no `display_word(word, letters)` to call',
  cause:
    'The assignment names this function. Define it at the top level, spelt `display_word`, with two parameters: the word, then the guessed letters.',
};
export const DISPLAY_RETURNS_NONE: Mistake = {
  id: 'display-word-returns-none',
  title: '`display_word` returns nothing',
  cause:
    'A function that still holds `pass`, or reaches no `return`, gives back `None`. Build the string, then return it after the loop.',
};
export const DISPLAY_PRINTS: Mistake = {
  id: 'display-word-prints',
  sparesPlay: true,
  title: '`display_word` prints its string instead of returning it',
  cause:
    '`print` shows a value and hands nothing back, so `print(display_word(...))` adds a line that says `None`. Return the string, and print it where the function is called.',
};
export const DISPLAY_NOT_STRING: Mistake = {
  id: 'display-word-not-string',
  sparesPlay: true,
  title: '`display_word` does not return a string',
  cause: "If you gathered the places in a list, turn it into a string with `''.join(places)`.",
};
export const DISPLAY_RAISES: Mistake = {
  id: 'display-word-raises',
  title: '`display_word` stops with an error',
};
export const DISPLAY_CUT_SHORT: Mistake = {
  id: 'return-inside-loop',
  title: '`display_word` returns one place only',
  cause:
    'A `return` inside the loop leaves on the first letter, so line it up with the `for`. Using `=` where you meant `+=` also keeps a single place.',
};
export const DISPLAY_WRONG: Mistake = {
  id: 'display-word-wrong',
  title: '`display_word` shows the wrong places',
  cause:
    "Loop over the word, not the guesses. For each letter add exactly one thing: the letter if it is in the function's second parameter, or else a blank.",
};
export const FIRST_OCCURRENCE: Mistake = {
  id: 'first-occurrence-only',
  title: 'A doubled letter is shown only once',
  cause:
    '`find` and `index` give the first place that holds a letter and ignore the rest. Go through every place in the word instead.',
};
export const MASK_NEVER_PRINTED: Mistake = {
  id: 'mask-never-printed',
  title: 'The blanks are never printed',
  cause:
    'Calling `display_word(...)` builds a string and throws it away. Wrap each call in `print(...)`.',
};
export const MASK_NOT_REDRAWN: Mistake = {
  id: 'mask-not-redrawn',
  title: 'The word is not shown again after a guess',
  cause: 'The call of `display_word(...)` inside the loop needs a `print(...)` round it too.',
};
export const NO_OPENING_BLANKS: Mistake = {
  id: 'no-opening-blanks',
  title: 'The blanks are not shown before the first guess',
  cause:
    'The player needs the length of the word to make a first guess. Print `display_word(...)` once before the loop.',
};
export const SECRET_PRINTED: Mistake = {
  id: 'secret-printed',
  title: 'The word is given away during the game',
  cause:
    'This is usually a `print(word)` left over from testing, in the game or inside `choose_word`.',
};
