// Plain Python slips, known by the error that they raise.

interface Slip {
  /** Tried against `Type: message`. */
  readonly message: RegExp;
  /** Tried against the line of code, when the message alone does not settle it. */
  readonly code?: RegExp;
  /** `$1` stands for the message's first group. */
  readonly sentence: string;
}

// The first match wins, so the narrow ones come before the broad ones of their type.
export const SLIPS: readonly Slip[] = [
  {
    message: /^SyntaxError: (invalid character '[‘’“”„]'|unterminated.*literal)/,
    code: /[‘’“”„]/,
    sentence:
      'This line has curly quotes, as tablets and slides make them: type straight ones, `\'` or `"`, in their place.',
  },
  {
    message: /^SyntaxError: invalid (?:non-printable )?character/,
    sentence: 'This line holds a character that Python cannot read, so delete it and type it anew.',
  },
  {
    message: /^SyntaxError: expected ':'/,
    sentence: 'A line that opens a block, such as `if`, `else`, `for` or `def`, ends with a colon.',
  },
  {
    message: /^SyntaxError: .*(meant '=='|cannot assign to)/,
    code: /^\s*(if|elif|while|return)\b/,
    sentence: 'One `=` stores a value; to compare two values, write `==`.',
  },
  {
    message: /^SyntaxError: invalid syntax/,
    code: /^\s*(if|elif|while)\b[^(]*[^=!<>]=[^=]/,
    sentence: 'One `=` stores a value; to compare two values, write `==`.',
  },
  {
    message: /^SyntaxError: unterminated/,
    sentence: 'A string starts on this line and never ends: look for a missing or extra quote.',
  },
  {
    message: /^SyntaxError: '(.)' was never closed/,
    sentence: 'The `$1` on this line needs a closing bracket to match it.',
  },
  {
    message: /^SyntaxError: (unmatched|closing parenthesis)/,
    sentence: 'A closing bracket on this line has no opening bracket of its kind.',
  },
  {
    message: /^SyntaxError: Missing parentheses in call to 'print'/,
    sentence: "`print` needs brackets round what it shows, as in `print('Hello')`.",
  },
  {
    message: /^SyntaxError: '(break|continue)' (outside|not properly in) loop/,
    sentence: '`$1` works only inside a loop, so check how far this line is indented.',
  },
  {
    message: /^SyntaxError: 'return' outside function/,
    sentence: '`return` works only inside a function, so check how far this line is indented.',
  },
  {
    message: /^SyntaxError: name '(.+)' is .* global declaration/,
    sentence: 'Move `global $1` to the top of the function, above every line that uses `$1`.',
  },
  {
    message: /^SyntaxError:/,
    sentence:
      'Python could not read this line: look here and on the line above for a missing bracket, comma, colon or quote.',
  },
  {
    message: /^IndentationError: expected an indented block/,
    sentence: 'The lines that belong under a colon must be indented, by four more spaces.',
  },
  {
    message: /^TabError:/,
    sentence: 'This block mixes tabs with spaces, so indent all of its lines with spaces.',
  },
  {
    message: /^IndentationError:/,
    sentence: 'This line must start in the same column as the other lines of its block.',
  },
  {
    message: /^UnboundLocalError: .*variable '(.+?)'/,
    sentence:
      'This function assigns to `$1` somewhere, which makes `$1` its own variable, with no value yet: give it one first, or write `global $1` at the top of the function.',
  },
  {
    message: /^NameError: name '(random|time|os|sys|string)' is not defined/,
    sentence: 'Write `import $1` at the top of the file before you use `$1`.',
  },
  {
    message: /^NameError: name '(.+?)' is not defined/,
    sentence:
      'Python knows no `$1` at this point: check its spelling and capitals, and that it gets a value before this line.',
  },
  {
    message: /^TypeError: (can only concatenate str|.* for \+=?: '(int|float)' and 'str')/,
    sentence: '`+` joins a string only to another string, so wrap the other value in `str(...)`.',
  },
  {
    message: /^TypeError: '[<>]=?' not supported between .*('str' and 'int'|'int' and 'str')/,
    sentence: 'This compares text with a number: turn the text into one with `int(...)` first.',
  },
  {
    message: /^TypeError: 'str' object does not support item assignment/,
    sentence: 'A string cannot be changed in place, so build a new one or use a list of letters.',
  },
  {
    message: /^(TypeError|AttributeError): .*NoneType/,
    sentence:
      'A value on this line is `None`, which comes from a function that reaches no `return`, or from keeping the result of `append`, as in `letters = letters.append(x)`.',
  },
  {
    message: /^TypeError: .*(builtin_function_or_method|'function')/,
    sentence: 'A function is named here but not called: it needs `()` after its name.',
  },
  {
    message: /^TypeError: (\S+)\(\) (missing \d+ required|takes )/,
    sentence: 'This call gives `$1` a different number of values from the number it takes.',
  },
  {
    message: /^AttributeError: .* has no attribute '(.+?)'/,
    sentence: 'This kind of value has no `$1`: check the spelling, and what the variable holds.',
  },
  {
    message: /^ValueError: (too many|not enough) values to unpack/,
    sentence: 'The number of names left of `=` differs from the number of values on its right.',
  },
  {
    message: /^ValueError: invalid literal for int\(\)/,
    sentence: '`int` was given text that is not a whole number, so test the text first.',
  },
  {
    message: /^ValueError: (list\.remove|.*not in list|substring not found)/,
    sentence: 'This line looks for something that is not there, so test for it with `in` first.',
  },
  {
    message: /^IndexError:/,
    sentence: 'This asks for a place that does not exist: places run from 0 to the length minus 1.',
  },
  {
    message: /^KeyError:/,
    sentence: 'The dict or set holds no such key, so test with `in` first.',
  },
  {
    message: /^RecursionError:/,
    sentence: 'A function keeps calling itself and never reaches a case that stops.',
  },
  {
    message: /^MemoryError:/,
    sentence: 'The program ran out of memory: look for a string or list that grows without end.',
  },
  {
    message: /^ModuleNotFoundError: No module named '(.+?)'/,
    sentence:
      "There is no module `$1` here: check the spelling, and use only Python's own modules.",
  },
  {
    message: /^FileNotFoundError:/,
    sentence: 'There is no file of that name here, and files on your computer are out of reach.',
  },
];
