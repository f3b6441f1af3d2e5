import type { JSX } from 'preact';
import { describeColumn, describeReading } from '../../../words/describe-list.ts';
import type { Column, WordListResult, WordsRead } from '../../../words/word-list.ts';
import type { ListSource } from './use-word-list.ts';

const MOST_WORDS_SHOWN = 100;
const MOST_SKIPPED_SHOWN = 50;

interface Props {
  result: WordListResult | null;
  chosen: ListSource['column'];
  onChoose: (column: string | number) => void;
}

function columnsOf(result: WordListResult | null): readonly Column[] {
  if (result?.outcome === 'choose-column') return result.columns;
  return result?.outcome === 'read' ? result.report.columns : [];
}

function headlineOf(result: WordListResult): string {
  return result.outcome === 'read' ? (describeReading(result, 0)[0] ?? '') : result.message;
}

function WordsAndSkips({ read }: { read: WordsRead }): JSX.Element {
  const [, ...details] = describeReading(read, MOST_SKIPPED_SHOWN);
  const unshown = read.words.length - MOST_WORDS_SHOWN;
  return (
    <>
      <ul class="word-chips row capped" aria-label="Words read" tabIndex={0}>
        {read.words.slice(0, MOST_WORDS_SHOWN).map((word) => (
          <li>{word}</li>
        ))}
        {unshown > 0 && <li class="more">and {unshown.toLocaleString('en')} more</li>}
      </ul>
      {details.length > 0 && (
        <ul class="left-out capped" aria-label="What was left out" tabIndex={0}>
          {details.map((detail) => (
            <li>{detail}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** What the reader made of the list, with the choice of column when it is a table. */
export function ListReading({ result, chosen, onChoose }: Props): JSX.Element {
  const columns = columnsOf(result);
  const read = result?.outcome === 'read' ? result : null;
  const column = read?.report.column;
  const current = typeof chosen === 'number' ? chosen : column?.number;
  const possibleHeading = column?.heading === null ? column.samples[0] : undefined;
  const tone = { read: 'good', refused: 'bad', 'choose-column': '' };

  return (
    <div class="stack">
      <div role="status">
        {result && <p class={`notice ${tone[result.outcome]}`}>{headlineOf(result)}</p>}
      </div>
      {!result && (
        <p class="muted">
          One word a line, a numbered list, words with commas between them or columns from a
          spreadsheet will all do. You will see here what was read and what was left out.
        </p>
      )}
      {columns.length > 1 && (
        <fieldset class="stack column-choice">
          <legend>Which column holds the words?</legend>
          {columns.map((option) => (
            <label>
              <input
                type="radio"
                name="column"
                checked={option.number === current}
                onChange={() => onChoose(option.number)}
              />
              {describeColumn(option)}
            </label>
          ))}
        </fieldset>
      )}
      {read && <WordsAndSkips read={read} />}
      {possibleHeading && (
        <p>
          <button class="button small" onClick={() => onChoose(possibleHeading)}>
            “{possibleHeading}” is a heading
          </button>
        </p>
      )}
    </div>
  );
}
