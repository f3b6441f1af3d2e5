import type { ComponentChildren, JSX } from 'preact';
import { describeColumn, describeReading, mayLackWords } from '../../../words/describe-list.ts';
import { ALL_COLUMNS, type WantedColumn, type WordListResult } from '../../../words/word-list.ts';

const MOST_LEFT_OUT_SHOWN = 50;
const TONES = { read: 'good', refused: 'bad', 'choose-column': '' };

interface Props {
  result: WordListResult | null;
  chosen: WantedColumn;
  onChoose: (column: WantedColumn) => void;
  /** The words. */
  children: ComponentChildren;
}

/** What the reader made of the list, with the choice of column when it is a table. */
export function ListReading({ result, chosen, onChoose, children }: Props): JSX.Element {
  const read = result?.outcome === 'read' ? result : null;
  const { columns = [] } = result?.outcome === 'read' ? result.report : (result ?? {});
  const [headline, ...details] =
    result?.outcome === 'read' ? describeReading(result, MOST_LEFT_OUT_SHOWN) : [result?.message];
  const isInDoubt = read !== null && mayLackWords(read.report);
  const column = read?.report.column;
  const current = chosen ?? (typeof column === 'object' ? column.number : column);
  const options = [
    ...columns.map((each) => ({ value: each.number, label: describeColumn(each) })),
    { value: ALL_COLUMNS, label: 'all columns' },
  ];

  return (
    <div class="stack">
      <div role="status">
        {result && (
          <p class={`notice ${isInDoubt ? '' : TONES[result.outcome]}`}>
            {headline}
            {isInDoubt && (
              <b> Some of the list was left out. Check below that you do not need it.</b>
            )}
          </p>
        )}
      </div>
      {!result && (
        <p class="muted">
          One word a line, a numbered list, words with commas between them or columns from a
          spreadsheet will all do. You will see here what was read and what was left out.
        </p>
      )}
      {columns.length > (read ? 1 : 0) && (
        <fieldset class="stack column-choice">
          <legend>Which column holds the words?</legend>
          {options.map(({ value, label }) => (
            <label>
              <input
                type="radio"
                name="column"
                checked={value === current}
                onChange={() => onChoose(value)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      )}
      {children}
      {details.length > 0 && (
        <ul class="left-out capped" aria-label="What was left out" tabIndex={0}>
          {details.map((detail) => (
            <li>{detail}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
