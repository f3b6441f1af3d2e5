// Mistakes in the skeleton's two functions.
import type { Mistake } from '../../../checker/finding.ts';

export const CHOOSE_MISSING: Mistake = {
  id: 'choose-word-missing',
  sparesPlay: true,
  title: 'There is no `choose_word()` to call',
  cause: 'The assignment asks for a function of this name at the top level, with no parameters.',
};
export const CHOOSE_RETURNS_NONE: Mistake = {
  id: 'choose-word-returns-none',
  title: '`choose_word` returns nothing',
  causesInCode: [
    [
      /def choose_word\(\):(\n[ \t].*|\n)*?\n\s+pass\b/,
      '`pass` does nothing, and a function that reaches no `return` gives back `None`.',
    ],
  ],
};
export const CHOOSE_WORD_ALONE: Mistake = {
  id: 'choose-word-alone',
  sparesPlay: true,
  title: '`choose_word` returns the word without its letters',
};
export const CHOOSE_MISSHAPEN: Mistake = {
  id: 'choose-word-misshapen',
  sparesPlay: true,
  title: '`choose_word` does not return a word and then its letters',
};
export const CHOOSE_DUPLICATES: Mistake = {
  id: 'duplicate-letters',
  title: '`choose_word` keeps duplicate letters',
  causesInCode: [
    [/\blist\(word\)/, '`list(word)` holds a doubled letter twice, but a player guesses it once.'],
  ],
};
export const CHOOSE_WRONG_LETTERS: Mistake = {
  id: 'wrong-letters',
  title: "`choose_word` returns letters that are not the word's",
};
export const CHOOSE_PAST_END: Mistake = {
  id: 'pick-past-end',
  sparesPlay: true,
  title: '`choose_word` can pick past the end of the list',
  causesInCode: [
    [
      /randint\(\d, *len\(\w+\)\)/,
      '`randint` can give its second number too, and the last place in a list is one less than its length.',
    ],
  ],
};
export const CHOOSE_RAISES: Mistake = {
  id: 'choose-word-raises',
  title: '`choose_word` stops with an error',
  cure: null,
};
export const CHOOSE_SAME_WORD: Mistake = {
  id: 'same-word',
  sparesPlay: true,
  title: '`choose_word` always picks the same word',
};
export const PICKED_TWICE: Mistake = {
  id: 'picked-twice',
  title: 'The word and its letters come from different picks',
  cure: null,
};
export const PICK_IGNORED: Mistake = {
  id: 'pick-ignored',
  title: 'The game does not use the word that was picked',
  cure: null,
};
export const UNGUESSABLE_WORD: Mistake = {
  id: 'unguessable-word',
  title: 'A word in the list can never be won',
  cause:
    'A guess is one letter, so the game must match it with any capital, space or accent in the word, or the word must have none.',
  cure: null,
};

export const DISPLAY_MISSING: Mistake = {
  id: 'display-word-missing',
  sparesPlay: true,
  title: 'There is no `display_word(word, letters)` to call',
  cause:
    'The assignment asks for a function of this name at the top level, with two parameters: the word, then the guessed letters.',
};
export const DISPLAY_RETURNS_NONE: Mistake = {
  id: 'display-word-returns-none',
  title: '`display_word` returns nothing',
  causesInCode: [
    [
      /def display_word\(.*(\n[ \t].*|\n)*?\n\s+pass\b/,
      '`pass` does nothing, and a function that reaches no `return` gives back `None`.',
    ],
  ],
};
export const DISPLAY_PRINTS: Mistake = {
  id: 'display-word-prints',
  sparesPlay: true,
  title: '`display_word` prints its string instead of returning it',
  cause: 'Printing shows a value and hands nothing back, so the caller gets `None`.',
};
export const DISPLAY_NOT_STRING: Mistake = {
  id: 'display-word-not-string',
  sparesPlay: true,
  title: '`display_word` does not return a string',
};
export const DISPLAY_RAISES: Mistake = {
  id: 'display-word-raises',
  title: '`display_word` stops with an error',
  cure: null,
};
export const DISPLAY_CUT_SHORT: Mistake = {
  id: 'return-inside-loop',
  title: '`display_word` returns one place only',
};
export const DISPLAY_WRONG: Mistake = {
  id: 'display-word-wrong',
  title: '`display_word` shows the wrong places',
};
export const FIRST_OCCURRENCE: Mistake = {
  id: 'first-occurrence-only',
  title: 'A doubled letter is shown only once',
  causesInCode: [
    [/\.find\(/, '`find` gives the first place that holds a letter, and ignores the rest.'],
    [/\.index\(/, '`index` gives the first place that holds a letter, and ignores the rest.'],
  ],
  cure: null,
};
export const MASK_NEVER_PRINTED: Mistake = {
  id: 'mask-never-printed',
  title: 'The blanks are never printed',
  causesInCode: [
    [
      /^\s*display_word\(/m,
      'A call of `display_word` on a line of its own builds a string and throws it away.',
    ],
  ],
  cure: 'display-word.function',
};
export const MASK_NOT_REDRAWN: Mistake = {
  id: 'mask-not-redrawn',
  title: 'The word is not shown again after a guess',
  causesInCode: [
    [
      /^\s*display_word\(/m,
      'A call of `display_word` on a line of its own builds a string and throws it away.',
    ],
  ],
};
export const NO_OPENING_BLANKS: Mistake = {
  id: 'no-opening-blanks',
  title: 'The blanks are not shown before the first guess',
};
export const SECRET_PRINTED: Mistake = {
  id: 'secret-printed',
  title: 'The word is given away during the game',
  cure: null,
};

export const SAME_WORD: Mistake = {
  id: 'same-word',
  title: 'The word is always the same',
  cure: 'choose-word.function',
};
export const CHOOSE_NOT_A_WORD: Mistake = {
  id: 'not-a-word',
  title: '`choose_word` returns something that is not in the list',
};
export const CHOOSE_SKIPS_A_WORD: Mistake = {
  id: 'word-never-picked',
  title: '`choose_word` never picks one of the words',
};
