// A plain sentence for each of Python's common errors. Each says only what the error proves.
import type { Ending, Limit, PythonError, Slip } from './protocol.ts';

const CURLY_QUOTES =
  'This line has curly quotes, as tablets and slides make them: type straight ones, `\'` or `"`, in their place.';

const SLIP_HINTS: Record<Slip, string> = {
  'else-if': 'Python writes `else if` as one word: `elif`.',
  'else-with-test': '`else` takes no test. For another test, write `elif`.',
  'no-colon': 'A line that opens a block, such as `if`, `else`, `for` or `def`, ends with a colon.',
  'old-except':
    'This `except` is written for Python 2. Python 3 puts `as` in place of the comma, as in `except IOError as error:`.',
  'stores-in-test': 'One `=` stores a value; to compare two values, write `==`.',
  'stray-else':
    'Python finds no `if` for this `else`. It must start in the same column as its `if`, with only indented lines between them.',
};

/** The pattern is tried against `Type: message`. In the sentence, `$1` stands for its first group. */
type ErrorHint = readonly [pattern: RegExp, sentence: string];

// The first match wins, so the narrow ones come before the broad ones of their type.
const ERROR_HINTS: readonly ErrorHint[] = [
  [
    /^SyntaxError: invalid (?:non-printable )?character/,
    'This line has a character that Python cannot read, so delete it and type it again.',
  ],
  [
    /^SyntaxError: unterminated/,
    'A string starts on this line and never ends, so a quote is missing or extra.',
  ],
  [
    /^SyntaxError: '(.)' was never closed/,
    'The `$1` on this line needs a closing bracket to match it.',
  ],
  [
    /^SyntaxError: (?:unmatched|closing parenthesis)/,
    'A closing bracket on this line has no opening bracket of its kind.',
  ],
  [
    /^SyntaxError: Missing parentheses in call to 'print'/,
    "`print` needs brackets around what it shows, as in `print('Hello')`.",
  ],
  [
    /^SyntaxError: '(break|continue)' (?:outside|not properly in) loop/,
    '`$1` works only inside a loop, and this line is not in one.',
  ],
  [
    /^SyntaxError: 'return' outside function/,
    '`return` works only inside a function, and this line is not in one.',
  ],
  [
    /^SyntaxError: name '(.+)' is .* global declaration/,
    'Move `global $1` to the top of the function, above every line that uses `$1`.',
  ],
  [/^SyntaxError:/, 'Python could not read this line, so it ran none of the file.'],
  [
    /^IndentationError: expected an indented block/,
    'The lines that belong under a colon must be indented, by four more spaces.',
  ],
  [/^TabError:/, 'This block mixes tabs with spaces, so indent all of its lines with spaces.'],
  [/^IndentationError:/, 'The indentation of this line does not fit the lines above it.'],
  [
    /^UnboundLocalError: .*variable '(.+?)'/,
    'A line in this function gives `$1` a value. So the function has its own variable `$1`, which has no value yet.',
  ],
  [
    /^NameError: name '(random|time|os|sys|string)' is not defined/,
    'Write `import $1` at the top of the file before you use `$1`.',
  ],
  [/^NameError: name 'raw_input'/, '`raw_input` is from Python 2. Python 3 calls it `input`.'],
  [/^NameError: name 'xrange'/, '`xrange` is from Python 2. Python 3 calls it `range`.'],
  [
    /^NameError: name '(.+?)' is not defined/,
    'Python knows no `$1` at this point. Spelling and capitals count, and a name needs a value before it is used.',
  ],
  [
    /^TypeError: (?:can only concatenate str \(not "(?:int|float)"|.* for \+=?: '(?:int|float)' and 'str')/,
    '`+` cannot join text and a number. `str(...)` turns a number into text, and `int(...)` does the opposite.',
  ],
  [
    /^TypeError: '[<>]=?' not supported between .*(?:'str' and 'int'|'int' and 'str')/,
    'This compares text with a number. `int(...)` turns text into a number.',
  ],
  [
    /^TypeError: 'str' object does not support item assignment/,
    'A string cannot be changed in place, so build a new one or use a list of letters.',
  ],
  [
    /^(?:TypeError|AttributeError): .*NoneType/,
    'A value on this line is `None`, which is what a function gives back when it returns nothing.',
  ],
  [
    /^TypeError: '(?:method|function|builtin_function_or_method)' object is not subscriptable/,
    'A function is followed by square brackets here, and calling it needs round ones.',
  ],
  [
    /^TypeError: .*(?:builtin_function_or_method|'function'|'method')/,
    'A function is used as a value here, because it was named but not called with `()`.',
  ],
  [
    /^TypeError: (\S+)\(\) (?:missing \d+ required|takes )/,
    'This call gives `$1` a different number of values from the number it takes.',
  ],
  [
    /^AttributeError: module '(.+?)' has no attribute '(.+?)'/,
    '`$1` has no `$2`. Check the spelling.',
  ],
  [/^AttributeError: .* has no attribute '(.+?)'/, 'This kind of value has no `$1`.'],
  [
    /^ValueError: (?:too many|not enough) values to unpack/,
    'The number of names to fill differs from the number of values given.',
  ],
  [/^ValueError: invalid literal for int\(\)/, '`int` was given text that is not a whole number.'],
  [
    /^ValueError: (?:list\.remove|.*not in list|substring not found)/,
    'This line looks for something that is not there.',
  ],
  [
    /^IndexError:/,
    'This asks for a place that does not exist: places run from 0 to the length minus 1.',
  ],
  [/^KeyError:/, 'The dict or set has no such key.'],
  [/^RecursionError:/, 'A function keeps calling itself and never reaches a case that stops.'],
  [/^ModuleNotFoundError: .*Did you mean: '(.+?)'/, "This module's name is spelt `$1`."],
];

const RUNAWAYS: Record<Limit, string> = {
  steps: 'It kept running without asking or ending.',
  output: 'It printed too much.',
  memory: 'It used too much memory.',
  time: 'It could not finish here: it took too long, twice. This computer may be busy.',
};

const NEEDS_A_DESKTOP =
  /(?:module|named) '_?(turtle|tkinter|Tkinter|pygame|pygame_menu|customtkinter|PyQt\d|kivy|graphics|easygui|curses|msvcrt|winsound|playsound|keyboard|pynput)\b/;

/** Why the error is this place's lack and not the student's fault; undefined when it may be theirs. */
export function whatIsLacking({ type, message }: PythonError): string | undefined {
  if (type === 'RuntimeError' && message.includes("can't start new thread")) {
    return 'Threads need Python on a desktop computer, so this program cannot run here.';
  }
  if (type === 'NotHere') return message;
  if (type === 'URLError') return 'Python has no internet here.';
  if (type === 'FileNotFoundError') {
    const name = /'([^']+)'$/.exec(message)?.[1];
    return name ? `There is no file \`${name}\` beside the program here.` : undefined;
  }
  // The harness suggests a name only for a near miss of a module that beginners use.
  if (type !== 'ModuleNotFoundError' || message.includes('Did you mean')) return undefined;
  const desktop = NEEDS_A_DESKTOP.exec(message)?.[1];
  if (desktop) return `\`${desktop}\` needs a desktop computer, so this program cannot run here.`;
  const name = /'([^']+)'/.exec(message)?.[1] ?? message;
  return `There is no module \`${name}\` here: it is not part of Python, or a file beside the program.`;
}

/** One plain sentence to show beside the traceback, or null when Python's own words must do. */
export function explainError(error: PythonError): string | null {
  const isUnreadable = /^(invalid character '[‘’“”„]|unterminated)/.test(error.message);
  if (isUnreadable && /[‘’“”„]/.test(error.lineText)) return CURLY_QUOTES;
  if (error.slip) return SLIP_HINTS[error.slip];
  for (const [pattern, sentence] of ERROR_HINTS) {
    const match = pattern.exec(`${error.type}: ${error.message}`);
    if (match) return sentence.replaceAll('$1', () => match[1] ?? '');
  }
  return whatIsLacking(error) ?? null;
}

/** Why a run ended as it did; null when it finished or is waiting for input. */
export function explainEnding(ending: Ending): string | null {
  switch (ending.kind) {
    case 'finished':
    case 'waiting':
      return null;
    case 'error':
      return explainError(ending.error) ?? 'The program stopped on an error.';
    case 'runaway':
      return RUNAWAYS[ending.limit];
    case 'crashed':
      return 'Python itself stopped while running this program. The next run starts from the beginning.';
    case 'stopped':
      return 'You stopped the program.';
  }
}

export function isSyntaxError({ type }: PythonError): boolean {
  return ['SyntaxError', 'IndentationError', 'TabError'].includes(type);
}
