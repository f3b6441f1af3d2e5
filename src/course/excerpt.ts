// Finds a named piece of a source file. Both languages are formatted, so indentation is enough.

function indentOf(line: string): number {
  return line.search(/\S|$/);
}

function dedent(lines: readonly string[]): string {
  const indent = indentOf(lines[0] ?? '');
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .trimEnd();
}

function linesFrom(source: string, isStart: (line: string) => boolean): string[] | null {
  const lines = source.split('\n');
  const start = lines.findIndex(isStart);
  return start < 0 ? null : lines.slice(start);
}

function upTo(lines: readonly string[], isEnd: (line: string) => boolean): string {
  const end = lines.findIndex((line, index) => index > 0 && isEnd(line));
  return dedent(end < 0 ? lines : lines.slice(0, end));
}

/** A function by its name, or the paragraph that a comment such as `# 6. End game` opens. */
export function pythonExcerpt(source: string, name: string): string | null {
  if (name.startsWith('#')) {
    const lines = linesFrom(source, (line) => line.trim().startsWith(name));
    return lines && upTo(lines, (line) => line.trim() === '');
  }
  const lines = linesFrom(source, (line) => line.startsWith(`def ${name}(`));
  // The reader has the docstring in their editor, and it is usually the widest line.
  return lines && upTo(lines, (line) => /^\S/.test(line)).replace(/\n *""".*"""/, '');
}

export function typeScriptExcerpt(source: string, name: string): string | null {
  const lines = linesFrom(source, (line) => line.startsWith(`export function ${name}(`));
  return lines && `${upTo(lines, (line) => line === '}')}\n}`.replace('export ', '');
}

export interface Example {
  readonly code: string;
  /** What it prints, ending in the exception's name if it raises one. Tests run it to be sure. */
  readonly output: string;
}

/** An example file is its code, then `# Output:` and the output as comments. */
export function splitExample(source: string): Example | null {
  const [code = '', output] = source.split('# Output:\n');
  if (output === undefined) return null;
  return { code: code.trimEnd(), output: output.replaceAll(/^# ?/gm, '').trimEnd() };
}
