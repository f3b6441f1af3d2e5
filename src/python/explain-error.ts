import type { Ending, Limit, PythonError } from './protocol.ts';
import { SLIPS } from './error-hints.ts';

const RUNAWAYS: Record<Limit, string> = {
  steps:
    'The program was stopped because it kept running without asking or ending. Look for a loop whose test never becomes false.',
  output:
    'The program was stopped because it printed too much. Look for a `print` in a loop that never ends.',
  memory:
    'The program was stopped because it used too much memory. Look for a string or list that grows without end.',
  time: 'The program was stopped because it took too long. Look for an endless loop or a huge calculation.',
};

/** One plain sentence to show beside the traceback, or null when Python's own words must do. */
export function explainError(error: PythonError): string | null {
  for (const slip of SLIPS) {
    const match = slip.message.exec(`${error.type}: ${error.message}`);
    if (match && (slip.code?.test(error.lineText) ?? true)) {
      return slip.sentence.replaceAll('$1', () => match[1] ?? '');
    }
  }
  return null;
}

/** Why a run ended as it did; null when it finished or is waiting for input. */
export function explainEnding(ending: Ending): string | null {
  switch (ending.kind) {
    case 'finished':
    case 'waiting':
      return null;
    case 'error':
      return (
        explainError(ending.error) ??
        `The program stopped on an error: the traceback's last line says what kind.`
      );
    case 'runaway':
      return RUNAWAYS[ending.limit];
    case 'crashed':
      return 'Python itself stopped while running this program. A function that calls itself without end can do that. The next run starts afresh.';
    case 'stopped':
      return 'You stopped the program.';
  }
}

export function isSyntaxError({ type }: PythonError): boolean {
  return ['SyntaxError', 'IndentationError', 'TabError'].includes(type);
}
