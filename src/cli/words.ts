import { describeReading } from '../words/describe-list.ts';
import { readWordFile } from '../words/read-word-file.ts';
import { EXIT, readArguments, refuseExtra, UsageError, type ExitStatus } from './arguments.ts';
import { print, warn } from './terminal.ts';

const SKIPPED_SHOWN_BEFORE_PLAY = 5;
const CHOOSE_COLUMN = 'Choose one with --column and its heading or number, or use --column all.';
const EXTRACT_COLUMN =
  'Head that column "word", or save it alone: hangman-notebook words FILE --column N > words.txt';

/** A file's words. The report is shown only when something was left out or is in doubt. */
export function wordsToPlay(path: string): string[] {
  const reading = readWordFile(path, EXTRACT_COLUMN);
  const report = describeReading(reading, SKIPPED_SHOWN_BEFORE_PLAY);
  if (report.length > 1) warn(report);
  return reading.words;
}

export function listWords(args: string[]): ExitStatus {
  const { values, positionals } = readArguments(args, { column: { type: 'string' } });
  const [path, ...extra] = positionals;
  if (!path) throw new UsageError('Name a file of words.');
  refuseExtra(extra);

  const reading = readWordFile(path, CHOOSE_COLUMN, values.column);
  print(reading.words);
  warn(describeReading(reading, Infinity));
  return EXIT.done;
}
