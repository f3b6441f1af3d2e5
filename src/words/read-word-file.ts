import { describeColumn } from './describe-list.ts';
import { InputError } from './input-error.ts';
import { readFileUpTo } from './read-file.ts';
import { readWordList } from './read-word-list.ts';
import { MAX_WORD_LIST_BYTES, type WordsRead } from './word-list.ts';

/** Throws when the file gives no words. `howToChoose` tells this caller's user how to name a column. */
export function readWordFile(
  path: string,
  howToChoose: string,
  column?: string | number,
): WordsRead {
  const result = readWordList(readFileUpTo(path, MAX_WORD_LIST_BYTES), column);
  if (result.outcome === 'read') return result;
  if (result.columns.length === 0) throw new InputError(`${path}: ${result.message}`);

  const columns = result.columns.map((each) => `  ${describeColumn(each)}`);
  throw new InputError([`${path}: ${result.message}`, ...columns, howToChoose].join('\n'));
}
