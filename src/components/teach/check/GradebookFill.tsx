import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Decision, fillGradebook } from '../../../marking/gradebook/fill-gradebook.ts';
import type { Gradebook } from '../../../marking/gradebook/read-gradebook.ts';
import { nameOf } from '../../../marking/paths.ts';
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

interface Props {
  file: HandedInFile;
  sheet: Sheet;
  saveAs: string;
}

const PERCENTAGES = [50, 60, 70, 80, 90, 100];
const DECISIONS: [string, Decision | undefined][] = [
  ['Choose what to send', undefined],
  ['The points as they are', 'points'],
  ...PERCENTAGES.map((completeAt): [string, Decision] => [
    `Complete for ${completeAt}% or more, otherwise 0`,
    { completeAt },
  ]),
];

/** Says what would be filled in and who would be left out, before the file is downloaded. */
export function GradebookFill({ file, sheet, saveAs }: Props): JSX.Element {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [problem, setProblem] = useState('');
  const [chosen, setChosen] = useState(-1);
  const [decided, setDecided] = useState(0);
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
    () => item && opened?.fill(opened.gradebook, item, sheet, DECISIONS[decided]?.[1]),
    [item, sheet, decided],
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
            onChange={({ currentTarget }) => {
              setChosen(Number(currentTarget.value));
              setDecided(0);
            }}
          >
            <option value={-1}>Choose a column</option>
            {items.map(({ heading }, index) => (
              <option value={index}>{heading}</option>
            ))}
          </select>
        </label>
      )}
      {filled && (filled.question ?? decided > 0) && (
        <label class="field">
          <span>{filled.question} What should be sent?</span>
          <select
            value={decided}
            onChange={({ currentTarget }) => setDecided(currentTarget.selectedIndex)}
          >
            {DECISIONS.map(([label], index) => (
              <option value={index}>{label}</option>
            ))}
          </select>
        </label>
      )}
      {filled && (
        <>
          <p class={`notice row apart ${filled.isWhole ? 'good' : filled.grades > 0 ? '' : 'bad'}`}>
            <span role="status">{filled.summary}</span>
            {filled.grades > 0 && (
              <button
                class="button primary"
                onClick={() => downloadFile(saveAs, filled.csv, 'text/csv')}
              >
                Download the gradebook
              </button>
            )}
          </p>
          {filled.notes.map((note) => (
            <p class="notice">{note}</p>
          ))}
        </>
      )}
    </div>
  );
}
