const LONGEST_QUOTE = 60;

/** Code or output as it can stand between backticks in a sentence. */
export function quotable(code: string): string {
  const text = code.replaceAll(/\s*\n\s*/g, ' ').replaceAll('`', 'ˋ');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
