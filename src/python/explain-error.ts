import { whatIsLacking } from './desktop.ts';
import { CURLY_QUOTES, ERROR_HINTS, SLIP_HINTS } from './error-hints.ts';
import type { Ending, Limit, PythonError } from './protocol.ts';

const RUNAWAYS: Record<Limit, string> = {
  steps: 'It kept running without asking or ending.',
  output: 'It printed too much.',
  memory: 'It used too much memory.',
  time: 'It could not finish here: it took too long, twice. This computer may be busy.',
};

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
      return 'Python itself stopped while running this program. The next run starts afresh.';
    case 'stopped':
      return 'You stopped the program.';
  }
}

export function isSyntaxError({ type }: PythonError): boolean {
  return ['SyntaxError', 'IndentationError', 'TabError'].includes(type);
}
