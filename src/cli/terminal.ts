// Control codes, and the marks that reverse or hide the text after them. Tabs and line ends pass.
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Spells out whatever could command a terminal, in a form that is also valid inside JSON. */
export function printable(text: string): string {
  return text.replaceAll(UNPRINTABLE, escapeCharacter);
}

function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}

/** The command's result, on standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(textOf(lines));
}

/** Reports and errors, on standard error, so that the result can be piped. */
export function warn(lines: readonly string[]): void {
  process.stderr.write(textOf(lines));
}

/** Keeps the Windows line ends, which are part of the format. */
export function printCsv(csv: string): void {
  process.stdout.write(csv.split('\r\n').map(printable).join('\r\n'));
}

/** Replaces the last progress line, and only where someone is watching. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.write(`${text}\r`);
}
