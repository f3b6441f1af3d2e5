// What a student reads when the choice of a word, or its display, goes wrong.
import { contains, definitionsOf, discards } from '../../../checker/code.ts';
import { within } from '../../../syntax/tree.ts';
import type { Mistake, MistakeKind } from '../../../checker/finding.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import type { Program } from '../../../python/protocol.ts';
import { repr } from '../../../python/repr.ts';

function passIn(name: string): MistakeKind['cause'] {
  return (program) =>
    definitionsOf(program, name)
      .flatMap(within)
      .some(({ kind }) => kind === 'PassStatement') &&
    '`pass` does nothing. A function returns `None` when no `return` line runs.';
}

/** What `choose_word` and `display_word` should return. The mistakes below say how they did not. */
export const RETURNS = {
  pick: ({ example }: { example: string }) =>
    `\`choose_word()\` should return a word and each of its letters once, such as \`(${repr(example)}, ${repr(distinctLetters(example))})\`.`,
  mask: ({ wanted }: { wanted: string }) =>
    `It should return a string such as \`'${wanted}'\`. You may use another sign for the blank, and you may add spaces.`,
};

export const CHOOSE_MISSING: MistakeKind = {
  id: 'choose-word-missing',
  sparesPlay: true,
  title: 'There is no `choose_word()` to call',
  cause:
    'The assignment needs a function with this name and no parameters. It must not be inside another function.',
};
export const CHOOSE_RETURNS_NONE: MistakeKind = {
  id: 'choose-word-returns-none',
  title: '`choose_word` returns nothing',
  cause: passIn('choose_word'),
};
export const CHOOSE_WORD_ALONE: MistakeKind = {
  id: 'choose-word-alone',
  sparesPlay: true,
  title: '`choose_word` returns the word without its letters',
};
export const CHOOSE_MISSHAPEN: MistakeKind = {
  id: 'choose-word-misshapen',
  sparesPlay: true,
  title: '`choose_word` does not return a word and then its letters',
};
export const CHOOSE_DUPLICATES: MistakeKind = {
  id: 'duplicate-letters',
  title: '`choose_word` returns a letter more than once',
  cause: (program) =>
    contains(program, 'list(word)') &&
    '`list(word)` keeps repeated letters, but a player guesses each letter only once.',
};
export const CHOOSE_WRONG_LETTERS: MistakeKind = {
  id: 'wrong-letters',
  title: '`choose_word` does not return the letters of its word',
};
export const CHOOSE_RAISES: Mistake = {
  id: 'choose-word-raises',
  title: '`choose_word` stops with an error',
  expected: 'Every call of `choose_word()` should return a word.',
  cure: null,
};
export const CHOOSE_PAST_END: Mistake = {
  id: 'pick-past-end',
  sparesPlay: true,
  title: '`choose_word` can pick a position that is not in the list',
  expected: CHOOSE_RAISES.expected,
  cause: (program) =>
    contains(program, '_.randint(_, len(_))', 'randint(_, len(_))') &&
    '`randint` can also give its second number. The last position in a list is its length minus 1.',
};
export const CHOOSE_SAME_WORD: Mistake = {
  id: 'same-word',
  sparesPlay: true,
  title: '`choose_word` always picks the same word',
  expected: 'The word should be random, but every call returned this word.',
};
export const CHOOSE_NOT_A_WORD: Mistake = {
  id: 'not-a-word',
  title: '`choose_word` returns something that is not in the list',
  expected: 'The word should be one whole item of `words`.',
};
export const CHOOSE_SKIPS_A_WORD: Mistake<{ wanted: string }> = {
  id: 'word-never-picked',
  title: '`choose_word` never picks one of the words',
  expected: ({ wanted }) =>
    `Every word should be possible, but \`${wanted}\` was never picked in many calls of \`choose_word\`.`,
};
export const PICKED_TWICE: Mistake = {
  id: 'picked-twice',
  title: 'The word and its letters come from different picks',
  expected: ({ word }) => `The game should end when the last letter of \`${word}\` is found.`,
  cure: null,
};
export const PICK_IGNORED: Mistake = {
  id: 'pick-ignored',
  title: 'The game does not use the word that was picked',
  expected: ({ word }) =>
    `\`choose_word\` returned \`${word}\`, but the game is the same when it returns another word.`,
  cure: null,
};
export const UNGUESSABLE_WORD: Mistake = {
  id: 'unguessable-word',
  title: 'A word in the list can never be won',
  expected: ({ word }) => `Guessing every letter of \`${word.trim()}\` should win the game.`,
  cause:
    'The player must be able to guess every character of the word. Check the word for a capital, a space or an accent.',
  cure: null,
};
export const SAME_WORD: Mistake = {
  id: 'same-word',
  title: 'The word is always the same',
  expected: ({ word }) => `The word should be random, but it was \`${word}\` in every run.`,
  cure: 'choose-word.function',
};
export const SAME_WORD_AGAIN: Mistake = {
  id: 'same-word-again',
  title: 'A second game has the same word',
  expected: ({ word }) => `A second game should get a new word, but it has \`${word}\` again.`,
  cure: null,
};

export const DISPLAY_MISSING: MistakeKind = {
  id: 'display-word-missing',
  sparesPlay: true,
  title: 'There is no `display_word(word, letters)` to call',
  cause:
    'The assignment needs a function with this name and two parameters: the word, then the guessed letters. It must not be inside another function.',
};
export const DISPLAY_RETURNS_NONE: MistakeKind = {
  id: 'display-word-returns-none',
  title: '`display_word` returns nothing',
  cause: passIn('display_word'),
};
export const DISPLAY_PRINTS: MistakeKind = {
  id: 'display-word-prints',
  sparesPlay: true,
  title: '`display_word` prints its string instead of returning it',
  cause: '`print` only shows the string. Without `return`, the function returns `None`.',
};
export const DISPLAY_ALSO_PRINTS: Mistake = {
  id: 'display-word-also-prints',
  title: '`display_word` prints the word, so the player sees it more than once',
  expected: '`display_word` should only return its string. The line that calls it prints it.',
};
export const DISPLAY_NOT_STRING: MistakeKind = {
  id: 'display-word-not-string',
  sparesPlay: true,
  title: '`display_word` does not return a string',
};
export const DISPLAY_RAISES: MistakeKind = {
  id: 'display-word-raises',
  title: '`display_word` stops with an error',
  cure: null,
};
export const DISPLAY_CUT_SHORT: MistakeKind = {
  id: 'return-inside-loop',
  title: '`display_word` returns only one character',
};
export const DISPLAY_WRONG: MistakeKind = {
  id: 'display-word-wrong',
  title: '`display_word` returns the wrong letters or blanks',
};
export const FIRST_OCCURRENCE: MistakeKind = {
  id: 'first-occurrence-only',
  title: 'A letter is shown in only one of its places',
  cause(program) {
    const method = ['find', 'index'].find((name) => contains(program, `_.${name}`));
    return method !== undefined && `\`${method}\` finds only the first place of a letter.`;
  },
  cure: null,
};

export const seesMask = ({ wanted }: { wanted: string }): string =>
  `After this guess the player should see \`${wanted}\`.`;
export const seesBlanks = ({ wanted }: { wanted: string }): string =>
  `Before the first guess the player should see one blank for each letter: \`${wanted}\`.`;

const maskThrownAway = (program: Program): string | false =>
  discards(program, 'display_word(_, _)') &&
  '`display_word` returns a string, but a line with only that call does not print it.';

export const MASK_NEVER_PRINTED: MistakeKind = {
  id: 'mask-never-printed',
  lacks: 'output',
  title: 'The blanks are never printed',
  cause: maskThrownAway,
  cure: 'display-word.function',
};
export const MASK_ALWAYS_SAME: MistakeKind = {
  ...MASK_NEVER_PRINTED,
  title: 'This row of blanks is also printed for a word of another length',
};
export const MASK_NOT_REDRAWN: Mistake = {
  id: 'mask-not-redrawn',
  lacks: 'output',
  title: 'The word is not shown again after a guess',
  expected: 'After a guess the player should see the word again, with its blanks.',
  cause: maskThrownAway,
};
export const NO_OPENING_BLANKS: MistakeKind = {
  id: 'no-opening-blanks',
  lacks: 'output',
  title: 'The blanks are not shown before the first guess',
};
export const HIT_NOT_SHOWN: MistakeKind = {
  id: 'hit-not-shown',
  title: 'A hit does not appear in the word',
  cure: 'display-word.function',
};
export const HITS_FORGOTTEN: MistakeKind = {
  id: 'hits-forgotten',
  title: 'Earlier hits disappear',
  cure: 'display-word.function',
};
