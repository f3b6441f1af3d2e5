export interface Term {
  /** How a lesson writes it in a sentence, as a regular expression. Letter case is ignored. */
  readonly words?: string;
  /** How a lesson writes it between backticks. Brackets after it are ignored. */
  readonly code?: string;
  /** One line. Backticks mark code. */
  readonly meaning: string;
}

/** A word with an everyday sense too, such as "list", is matched only where it means Python's. */
export const GLOSSARY: readonly Term[] = [
  { words: 'arguments?', meaning: 'A value that you give to a function, in its parentheses.' },
  { words: 'assign(?:s|ed)? to', meaning: 'Give a name a value, with `=`.' },
  { words: 'blanks?', meaning: 'A sign in place of a letter that is not guessed yet.' },
  { words: 'booleans?', meaning: 'A value that is `True` or `False`.' },
  { words: 'comments?', meaning: 'A note for people, after a `#`. Python ignores it.' },
  { words: 'dictionary|dictionaries', meaning: "Values kept under keys, such as `{'score': 7}`." },
  { words: 'docstrings?', meaning: 'The text under `def` that says what a function does.' },
  { words: 'f-strings?', meaning: "A string with values put in it, such as `f'Hi {name}'`." },
  { words: 'functions?', meaning: 'Lines with a name, made with `def`. They run when called.' },
  { words: 'global', code: 'global', meaning: 'A global variable is made outside every function.' },
  { words: '(?<=\\b(?:a|every|the) )hits?', meaning: 'A guessed letter that is in the word.' },
  { words: 'indent(?:s|ed|ation)?', meaning: 'The spaces that start a line. They show its block.' },
  { words: 'index', meaning: 'The position of an item. The first is 0.' },
  { words: 'integers?', meaning: 'A whole number, such as `7`.' },
  { words: '(?<=\\b(?:an?|empty|two) )lists?', meaning: "Values in order, such as `['a', 'b']`." },
  { words: 'local', meaning: 'A local variable exists only inside its function.' },
  { words: 'loops?', meaning: 'Lines that Python repeats, under `for` or `while`.' },
  { words: 'methods?', meaning: 'A function that you call after a dot, as in `word.lower()`.' },
  { words: 'miss(?:es)?', meaning: 'A guessed letter that is not in the word.' },
  { words: 'modules?', meaning: 'A file of Python that you use with `import`.' },
  { words: 'parameters?', meaning: 'A name in a `def` line, for a value that the function gets.' },
  { words: 'parentheses', meaning: 'The round brackets, `(` and `)`.' },
  { words: 'remainder', meaning: 'What is left after dividing. 7 divided by 2 leaves 1.' },
  { words: 'strings?', meaning: "Text between quotes, such as `'kiwi'`." },
  { words: 'tracebacks?', meaning: 'Python’s report of an error, and of where it happened.' },
  { words: 'tuples?', meaning: 'Values in order that cannot change, such as `(3, 4)`.' },
  { words: 'variables?', meaning: 'A name for a value. After `lives = 3`, `lives` is 3.' },
  { code: 'None', meaning: 'The value that means “no value”.' },
  { code: 'append', meaning: 'Adds one item to the end of a list.' },
  { code: 'break', meaning: 'Ends the loop immediately.' },
  { code: 'continue', meaning: 'Goes back to the top of the loop immediately.' },
  { code: 'elif', meaning: 'Another test, tried only if those above it were false.' },
  { code: 'enumerate', meaning: 'Gives each item of a list together with its position.' },
  { code: 'input', meaning: 'Waits for a typed line, and gives it as a string.' },
  { code: 'int', meaning: "Turns a string such as `'7'` into a whole number." },
  { code: 'len', meaning: 'Counts the items of a list, or the characters of a string.' },
  { code: 'pass', meaning: 'Does nothing. It fills a block that has no code yet.' },
  { code: 'return', meaning: 'Ends a function, and gives a value to the code that called it.' },
  { code: 'while', meaning: 'Repeats its block as long as its test is true.' },
];
