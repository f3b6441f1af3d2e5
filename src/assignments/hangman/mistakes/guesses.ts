// Mistakes in refusing a guess and in checking one.
import type { Mistake } from '../../../checker/finding.ts';

export const LENGTH_NOT_CHECKED: Mistake = {
  id: 'length-not-checked',
  title: 'A guess that is not one character gets no refusal',
  cure: 'invalid-guess.reply',
};
export const LETTER_NOT_CHECKED: Mistake = {
  id: 'letter-not-checked',
  title: 'A guess that is not a letter gets no refusal',
  causesInCode: [
    [
      /\.isalpha\b(?!\()/,
      '`isalpha` without its brackets is never called, and always counts as true.',
    ],
  ],
  cure: 'invalid-guess.reply',
};
export const REFUSAL_FALLS_THROUGH: Mistake = {
  id: 'missing-continue',
  title: 'A guess is refused and then played anyway',
  cure: 'invalid-guess.reply',
};
export const REFUSAL_ENDS: Mistake = {
  id: 'refusal-ends-game',
  title: 'A refused guess ends the game',
};
export const EVERY_LETTER_REFUSED: Mistake = {
  id: 'every-letter-refused',
  title: 'Every letter is refused',
};
export const REFUSAL_COSTS: Mistake = {
  id: 'refusal-costs',
  title: 'A refused guess changes the game',
  cure: 'invalid-guess.reply',
};
export const REPEATED_MISS: Mistake = {
  id: 'repeated-miss',
  title: 'A repeated miss gets no reply of its own',
  cure: 'repeated-guess.reply',
};
export const REPEATED_HIT: Mistake = {
  id: 'repeated-hit',
  title: 'A repeated hit gets no reply of its own',
  cure: 'repeated-guess.reply',
};
export const CAPITAL_DIFFERS: Mistake = {
  id: 'capital-differs',
  title: 'A capital is not treated as its small letter',
  causesInCode: [
    [
      /^\s*\w+\.lower\(\)\s*$/m,
      '`lower()` gives a new string and leaves the old one as it was, so its result must be kept.',
    ],
  ],
};

export const HIT_NOT_ANNOUNCED: Mistake = {
  id: 'hit-not-announced',
  title: 'A hit is not announced',
};
export const MISS_NOT_ANNOUNCED: Mistake = {
  id: 'miss-not-announced',
  title: 'A miss is not announced',
};
export const HIT_NOT_SHOWN: Mistake = {
  id: 'hit-not-shown',
  title: 'A hit does not appear in the word',
  cure: 'display-word.function',
};
export const HITS_FORGOTTEN: Mistake = {
  id: 'hits-forgotten',
  title: 'Earlier hits disappear',
  cure: 'display-word.function',
};
export const HIT_PLAYED_AS_MISS: Mistake = {
  id: 'hit-played-as-miss',
  title: 'A letter that is in the word counts as a miss',
};
export const HIT_COSTS: Mistake = {
  id: 'hit-costs',
  title: 'A hit changes the attempts left',
};
export const MISS_IS_FREE: Mistake = {
  id: 'miss-is-free',
  title: 'A miss costs nothing',
  causesInCode: [
    [/^\s*attempts *- *1\s*$/m, '`attempts - 1` works out a number and throws it away.'],
  ],
};
export const MISS_COSTS_MORE: Mistake = {
  id: 'miss-costs-more',
  title: 'A miss costs more than one attempt',
};
export const LETTER_SINGLED_OUT: Mistake = {
  id: 'letter-singled-out',
  title: 'One letter cannot be guessed like the rest',
  cure: null,
};

export const REPLIES_SWAPPED: Mistake = {
  id: 'replies-swapped',
  title: 'A reply says the opposite of what happened',
};
export const REPLIES_ALIKE: Mistake = {
  id: 'replies-alike',
  title: 'A hit and a miss get the same message',
};
export const HIT_NOT_REMEMBERED: Mistake = {
  id: 'hit-not-remembered',
  title: '`correct_letters` does not hold the hits',
};
