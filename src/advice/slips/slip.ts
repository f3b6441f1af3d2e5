// What a slip is, and the one sentence for each kind. `$1` and `$2` stand for the student's words.
import type { Span } from '../../syntax/tokens.ts';

const UNREADABLE = {
  syntax: 'Python cannot read this line. Look near `$1`.',
  character: 'Python cannot read the character `$1` here. Delete it and type the line again.',
  'curly-quote': '`$1` is a curly quote. Python needs a straight one: `\'` or `"`.',
  'open-quote': 'This `$1` starts a text that never ends. A quote is missing or extra.',
  'open-bracket': 'This `$1` is never closed.',
  'stray-bracket': 'This `$1` does not match an opening bracket.',
  'no-colon': 'This `$1` line needs a colon `:` at its end.',
  'stores-in-test': 'One `=` stores a value. To compare two values, write `==`.',
  'else-if': 'Python writes `else if` as one word: `elif`.',
  'else-with-test': '`else` takes no test. For another test, write `elif`.',
  'old-print': '`print` needs round brackets around what it shows.',
  'no-quotes': 'Python reads `$1` as code. A message needs quotes around it.',
  indent: 'This line does not line up with its block. Check the spaces at its start.',
  tabs: 'This block mixes tabs and spaces. Start all of its lines with spaces.',
  'not-indented': 'The line under `$1` must start further to the right than `$1` does.',
  'empty-block': 'This `$1` needs at least one indented line under it.',
  'stray-branch': 'This `$1` does not line up with an `$2` just above it.',
  outside: '`$1` works only inside a $2, and this line is not in one.',
} as const;

const SENTENCES = {
  ...UNREADABLE,

  // Names
  undefined: '`$1` is used here, but it is never given a value.',
  misspelt: '`$1` has no value here. Did you mean `$2`?',
  elsewhere: '`$1` gets its value in another part of the file, and this line cannot see it.',
  local: '`$1` exists only inside `$2`, so this line cannot use it.',
  'not-imported': '`$1` is not imported. Write `import $1` at the top of the file.',
  'python-2': '`$1` is from Python 2. Python 3 calls it `$2`.',
  'no-start': 'This line changes `$1`, but `$1` has no value to start from.',
  'no-global': '`$1` is made outside `$2`. To change it here, `$2` needs `global $1`.',
  'after-loop':
    '`$1` is used after its loop. It holds only the last value, or none if the loop never ran.',

  // The order in which lines run
  'one-turn':
    'The `$2` loop always ends in its first turn. This `$1` is inside the loop, and ends it.',
  unreachable: 'This line can never run, because Python never gets past the `$1` above it.',
  'out-of-if':
    'This `$1` is not inside the `if` above it. So it always runs, and the lines under it never do.',
  'too-deep':
    'This `if` is inside the `if` above it, after the `$1`. So it never runs. Check the spaces at its start.',
  'just-added':
    'A line above has just added `$1` to `$2`, so `$1` is always in it here. This test comes too late.',
  emptied: 'This line is inside the loop, so `$1` starts again from nothing in every turn.',
  stub: '`$1` is not written yet.',
  'no-return': '`$1` does not `return` a value, so the code that calls it gets `None`.',
  prints: '`$1` prints a value but does not `return` it, so the code that calls it gets `None`.',

  // Values
  'none-used': '`$1` changes the list itself and gives back `None`. This line uses that `None`.',
  dropped: '`$1` makes a value, but this line does not keep it or print it.',
  'not-stored': '`$1` does not change `$2`. To change it, write `$2 = $1`.',
  'square-call': '`$1` needs round brackets `( )` here, in place of the square ones `[ ]`.',
  compares: '`==` only compares, so this line does not change `$1`. One `=` stores a value.',
  'not-called': '`$1` is not called here. A call needs round brackets `()` after the name.',
  'plus-item': '`$1` is a $3, so `+` needs another $3. `$2` is only one item.',
  'loop-over-number': '`$1` is a number, and `for` cannot go through a number. It needs `range`.',
} as const;

export type SlipKind = keyof typeof SENTENCES;

/** Something that is wrong with a line, found without running it. */
export interface Slip {
  readonly kind: SlipKind;
  /** Counts from 1. */
  readonly line: number;
  /** The columns of that line to mark, counting from 0. */
  readonly from: number;
  readonly to: number;
  /** The student's own words, for the sentence. */
  readonly names: readonly string[];
  /** The evident edit, as whole lines. It is a guess, so prove it before you show it. */
  readonly cure?: {
    readonly line: number;
    readonly removed: readonly string[];
    readonly added: readonly string[];
  };
}

/** A slip as a rule reports it, before its offsets are turned into lines. */
export type Found = readonly [kind: SlipKind, at: Span, names?: string[], cure?: [Span, string]];

/** Whether Python would refuse to read the file because of it. */
export const stopsPython = ({ kind }: Slip): boolean => kind in UNREADABLE;

const LONGEST_NAME = 40;

/** Backticks mark code. */
export function describeSlip({ kind, names }: Slip): string {
  return SENTENCES[kind].replace(/\$(\d)/g, (_, place: string) => {
    const name = (names[Number(place) - 1] ?? '').replace(/\s*\n\s*/g, ' ').replaceAll('`', 'ˋ');
    return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
  });
}
