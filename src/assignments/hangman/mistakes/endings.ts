// Mistakes in how the program runs and how the game ends.
import type { Mistake } from '../../../checker/finding.ts';

export const WIN_NEVER_ENDS: Mistake = {
  id: 'win-never-ends',
  title: 'The game goes on after the word is found',
};
export const WIN_NEEDS_ORDER: Mistake = {
  id: 'win-needs-order',
  title: 'The game is won only if the letters come in order',
  causesInCode: [
    [
      /(correct_letters|guessed_letters) *== *word_letters|word_letters *== *(correct|guessed)_letters/,
      'Two lists are equal only when their items are in the same order.',
    ],
  ],
};
export const WIN_NEEDS_NO_MISS: Mistake = {
  id: 'win-needs-no-miss',
  title: 'The game cannot be won after a miss',
  causesInCode: [
    [
      /\(guessed_letters\) *==|== *\w+\(guessed_letters\)/,
      '`guessed_letters` holds the misses as well as the hits.',
    ],
  ],
};
export const WIN_COUNTS_DOUBLES: Mistake = {
  id: 'win-counts-doubles',
  title: 'A word with a doubled letter cannot be won',
  causesInCode: [
    [
      /[=>]= *len\(word\)|len\(word\) *[=<]=/,
      'One guess fills both places of a doubled letter, so the number of hits never reaches `len(word)`.',
    ],
  ],
};
export const WIN_COUNTS_MISSES: Mistake = {
  id: 'win-counts-misses',
  title: 'Misses count towards a win',
  causesInCode: [
    [/len\(guessed_letters\)/, '`len(guessed_letters)` counts the misses as well as the hits.'],
  ],
};
export const ENDS_EARLY: Mistake = {
  id: 'ends-early',
  title: 'The game ends before the word is found',
};
export const NEVER_LOST: Mistake = {
  id: 'never-lost',
  title: 'The game goes on when the attempts have run out',
  cure: 'win.stops',
};
export const WRONG_ATTEMPTS: Mistake = {
  id: 'wrong-attempts',
  title: 'The game allows too many or too few misses',
  causesInCode: [
    [/while attempts *>= *0/, '`while attempts >= 0` plays one more turn when no attempt is left.'],
    [/while attempts *> *1\b/, '`while attempts > 1` stops while one attempt is left.'],
  ],
  cure: 'win.stops',
};
export const MIXED_GAME: Mistake = {
  id: 'mixed-game',
  title: 'A longer game goes wrong',
  cure: null,
};

export const WIN_NOT_ANNOUNCED: Mistake = {
  id: 'win-not-announced',
  title: 'A win gets no message',
};
export const WORD_NOT_SHOWN: Mistake = {
  id: 'word-not-shown',
  title: 'The word is not shown on a loss',
  causesInCode: [
    [
      /(?<![\w'"])(['"])[^'"\n]*\{word\}[^'"\n]*\1(?!\.format)/,
      'Braces in a string are filled in only when the string starts with `f`.',
    ],
  ],
};
export const ENDINGS_ALIKE: Mistake = {
  id: 'endings-alike',
  title: 'A win and a loss end the same way',
};

export const SINGLE_MISS: Mistake = {
  id: 'single-miss',
  title: 'One miss ends the game',
};
export const ENDING_OPPOSITE: Mistake = {
  id: 'ending-opposite',
  title: 'The ending says the opposite of what happened',
};

export const SAME_WORD_AGAIN: Mistake = {
  id: 'same-word-again',
  title: 'A second game has the same word',
  cure: null,
};
export const STATE_LEFT_OVER: Mistake = {
  id: 'state-left-over',
  title: 'A second game does not start afresh',
  cure: null,
};

export const WIN_DEPENDS_ON_WORD: Mistake = {
  id: 'win-depends-on-word',
  title: 'Some words end the game at the wrong time',
};
