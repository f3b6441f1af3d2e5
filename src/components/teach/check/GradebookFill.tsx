import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { fillGradebook } from '../../../marking/gradebook/fill-gradebook.ts';
import type { Gradebook } from '../../../marking/gradebook/read-gradebook.ts';
import { nameOf, stemOf } from '../../../marking/paths.ts';
import type { Sheet } from '../../../marking/sheet.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import { downloadFile } from '../../../site/download.ts';
import { InputError } from '../../../words/input-error.ts';

interface Opened {
  readonly gradebook: Gradebook;
  readonly fill: typeof fillGradebook;
}

async function open(file: HandedInFile): Promise<Opened> {
  const [{ readGradebook }, { fillGradebook }] = await Promise.all([
    import('../../../marking/gradebook/read-gradebook.ts'),
    import('../../../marking/gradebook/fill-gradebook.ts'),
  ]);
  return { gradebook: readGradebook(nameOf(file.path), await file.read()), fill: fillGradebook };
}

/** Says what would be filled in and who would be left out, before the file is downloaded. */
export function GradebookFill({ file, sheet }: { file: HandedInFile; sheet: Sheet }): JSX.Element {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [problem, setProblem] = useState('');
  const [chosen, setChosen] = useState(-1);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    open(file).then(setOpened, (error) =>
      setProblem(error instanceof InputError ? error.message : `${file.path} could not be read.`),
    );
    // It may have been dropped far down the sheet.
    box.current?.scrollIntoView({ block: 'center' });
  }, []);

  const items = opened?.gradebook.items ?? [];
  const item = items[items.length === 1 ? 0 : chosen];
  const filled = useMemo(
    () => item && opened?.fill(opened.gradebook, item, sheet.marks, sheet.weights),
    [item, sheet],
  );

  return (
    <div ref={box} class="stack">
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
      {items.length > 1 && (
        <label class="field">
          <span>The column for these points</span>
          <select
            value={chosen}
            onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
          >
            <option value={-1}>Choose a column</option>
            {items.map(({ heading }, index) => (
              <option value={index}>{heading}</option>
            ))}
          </select>
        </label>
      )}
      {filled && (
        <>
          <p class="notice good row apart">
            <span role="status">{filled.summary}</span>
            <button
              class="button primary"
              onClick={() =>
                downloadFile(`${stemOf(file.path)}-filled.csv`, filled.csv, 'text/csv')
              }
            >
              Download the gradebook
            </button>
          </p>
          {filled.notes.map((note) => (
            <p class="notice">{note}</p>
          ))}
        </>
      )}
    </div>
  );
}
