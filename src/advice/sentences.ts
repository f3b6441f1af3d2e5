import { quotable } from '../dialogue/quotable.ts';

// One sentence for each kind of edit. Each is said only after such an edit has cured the fault.
// `$1` and `$2` stand for the student's own words.
const CHANGES = {
  // Names
  spelling: '`$1` is not spelt the same as `$2`, so Python takes it for a different name.',
  variable: 'This line uses `$1`, but it needs a different variable there.',
  function: '`$1` does a different job from the one that this line needs.',
  exception: 'The error that happens here is not a `$1`, so this `except` does not catch it.',
  self: '`$1` belongs to the object, so a method must reach it through `self`.',
  parameter:
    '`$1` is a parameter, so giving it a new value here wipes out the value that was passed.',
  unknown: '`$1` has no value in this function, so each line that uses it needs another name.',
  'loop-variable': 'The loop uses `$1`, but its first line gives each item another name.',
  quotes: 'Without quotes, Python reads `$1` as the name of a variable, not as text.',

  // Expressions
  sign: 'This line needs something else in place of `$1`.',
  opposite: 'The test `$1` is true exactly when it should be false.',
  order: '`$1` and `$2` are in the wrong order.',
  extra: 'The line works without `$1`.',
  'both-sides': '`$1` and `$2` are not equal as they stand, even when they hold the same things.',
  'half-test': 'Each side of `$2` must be a whole test, and `$1` alone is not one.',
  'part-of-test': 'The test `$1` covers only part of what this line has to decide.',
  test: '`$1` is not the test that this line needs.',
  'not-called': '`$1` is named here but not called, because no `()` follows it.',
  'round-brackets': '`$1` is a function, so it needs round brackets.',
  'square-brackets': '`$1` is not a function, so getting an item from it needs square brackets.',
  method:
    '`$1` is called in the wrong way: a method follows a value and a dot, and a function does not.',
  argument: '`$1` needs more values between its round brackets than this line gives it.',
  local: '`$1` exists only inside `$2`. To get its value here, this line must call `$2`.',
  start: '`$1` starts counting at 0 unless you tell it another number.',
  step: '`$1` is not yet in the form that this line needs: it has to be converted first.',
  unused: '`$1` is given a value and never used, and this line needs it.',
  'by-one': '`$1` is one away from the number that this line needs.',
  'loop-over': 'Looping over `$1` as it stands does not give the values that the loop uses.',
  'fixed-pick': '`$1` picks the same item every time.',
  'fixed-value': '`$1` never changes, and this line needs a value from a variable.',
  position: '`$1` is a position, and this line needs the item at that position.',
  item: '`$1` is the item at a position, and this line needs the position itself.',
  again: '`$1` works out a new value, and this line needs the one that is already in a variable.',
  slice: 'The slice `[$1]` does not take the items that this line needs.',
  'in-place': '`$1` changes a list in place and gives back `None`, so its result cannot be used.',
  number: '`$1` is not the right number here.',
  flag: '`$1` is the opposite of what this line should say.',
  string: 'Python compares text exactly, and `$1` is not exactly the text that is needed.',
  'needless-quotes': 'The quotes make `$1` plain text, not the value that it spells.',
  'f-string':
    'Python fills in the braces of a string only when an `f` comes before its first quote.',
  'empty-value': '`$1` is the wrong kind of value to start from.',

  // Lists and records
  record: '`$1` is a whole record, and this line needs one item from it.',
  field: '`$1` is not the item of the record that this line has to compare.',
  'no-key': 'Without a `key`, `$1` compares records by their first item.',
  backwards: '`$1` works from the wrong end.',
  'one-item': '`$1` is one item. To be joined to other items, it needs brackets of its own.',
  brackets: 'The brackets in `$1` make a kind of value that this line does not need.',
  'no-order': 'A set does not keep its items in order.',
  'not-a-slice': '`$1` is one item, and this line needs all the items before that one.',
  'changed-in-loop': 'The loop changes `$1` while it goes through it, so it loses its place.',
  'empty-test': '`$1` is not a test for every kind of empty value.',
  'one-pass': 'One pass through `$1` is not enough, so this loop has to be repeated.',
  swap: 'The first of these lines wipes out `$1` before the second can use it.',

  // What a function returns
  answer: 'This `return` does not give the answer for the calls that reach it.',
  'too-many': '`$1` holds more items than the answer should.',
  'not-a-test': '`$1` is not `True` or `False`, and the answer must be one of those.',
  hasty: 'This answers before the loop has looked at the other items.',
  forgets: 'Each turn of the loop replaces `$1`, so only the last item counts.',
  'no-empty-case': '`$1` does not give the right answer when `$2`.',

  // Statements
  compares: '`==` only compares, so this line stores nothing in `$1`.',
  dropped: '`$1` works out a new value, but nothing stores it.',
  'not-shown': 'The value of `$1` is worked out, but it is never printed.',
  'not-returned': 'The value of `$1` is worked out, but it is never returned.',
  prints: '`print` shows a value, but it does not give the value back to the caller.',
  returned: 'This `return` gives back less than its caller needs.',
  store: '`$1` changes `$2` in the wrong way: `=` replaces a value, `+=` adds and `-=` takes away.',
  'none-stored': '`$1` does its work in place, so storing its result spoils `$2`.',
  'same-list': 'This makes `$1` a second name for the list `$2`, so changing one changes both.',
  'string-item':
    '`$1` is a string, which cannot be changed in place, so a new one has to be built.',
  keyword: '`$1` is the wrong keyword here, so the lines under it run at the wrong times.',
  jump: '`$1` sends the program to the wrong place next.',
  shows: 'This line shows something that should not be shown here.',
  echo: '`$1` returns this value, so it should not print it too.',
  needless: 'The program works without this statement.',
  'needless-header': 'The lines under this one should run without it.',

  // Order and indentation
  inside: 'This line is indented too far, so it runs as part of the `$1` above it.',
  outside: 'This line is not indented far enough, so it is not part of the `$1` above it.',
  'else-owner': 'This line is lined up with the wrong statement, so it belongs to that `$1`.',
  swapped: 'This message and the next one are in each other’s places.',
  'too-early': 'This statement is right, but it belongs further down.',
  'too-late': 'This statement is right, but it belongs further up.',

  // Missing statements
  'no-import': 'The file uses `$1` but never imports it.',
  'no-parameter': '`$1` uses `$2`, but `$2` is not one of its parameters.',
  'no-call': 'Defining `$1` does not run it, and nothing calls it.',
  'no-global': '`$2` changes `$1` without `global`, so it gets a separate variable of that name.',
  'no-first-value': '`$1` needs a starting value here.',
  'no-update': 'A line that updates `$1` is missing here.',
  'no-return': '`$1` can reach its end without a `return`, and then it gives back `None`.',
  'no-continue':
    'After this line the program goes on with the same turn. It should start the next turn.',
  'no-break': 'After this line the program goes on, and it should stop here.',
  'no-repeat': '`$1` is in your program, and it is needed here too.',
  'no-test': 'A test is missing here, so one case is treated like all the others.',
  'not-in-else': 'This line also runs when the test above it is true, because there is no `else`.',
  'no-else': 'Nothing is done when the test above is false.',

  // What Python cannot read
  'no-colon': 'A line that starts with `$1` must end with a colon.',
  'else-test': '`else` takes no test. For another test, write `elif`.',
  'not-python': 'Python needs `$2` here, not `$1`.',
  'no-mark': 'A `$1` is missing from this line.',
  character: 'This line has a curly quote or another character that only looks like a plain one.',
  apostrophe: 'The apostrophe in this text ends the string, because it is the same as the quotes.',
  indent: 'This line does not start in the same column as the lines that it belongs with.',
};

/** For edits that only stand in for words that the student has to write. */
const SKETCHES = {
  'no-words': 'The `if` and the `else` print the same message. Each needs its own words.',
  'no-message': 'Nothing here tells the player what has happened.',
  'no-value': 'This message leaves out a value that the player has to see.',
};

export const SENTENCES = { ...CHANGES, ...SKETCHES };

export type EditKind = keyof typeof SENTENCES;

export function isSketch(kind: EditKind): boolean {
  return kind in SKETCHES;
}

export function describeEdit(kind: EditKind, names: readonly string[]): string {
  return SENTENCES[kind].replaceAll(/\$(\d)/g, (_, place) =>
    quotable(names[Number(place) - 1] ?? ''),
  );
}
