import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { SavedFile } from '../../storage/work/saved-file.ts';
import { unpackProgram } from '../../storage/work/saved-program.ts';
import type { Version } from '../../work/versions.ts';
import { Dialog } from '../common/Dialog.tsx';

/** A text to start from that is not the student's own. */
export interface FreshStart {
  readonly label: string;
  readonly source: string;
}

interface Props {
  file: SavedFile;
  freshStarts: readonly FreshStart[];
  /** Left out, the newest version is chosen at first. */
  opensOn?: FreshStart;
  onChoose: (source: string) => void;
  onClose: () => void;
}

const REASONS: Record<Version['reason'], string> = {
  opened: 'Before you edited it',
  ran: 'Run',
  passed: 'Passed its checks',
  replaced: 'Before it was replaced',
  deleted: 'Before a large deletion',
  'other-tab': 'From another tab',
};

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** The code, or each of several files under its name. */
function listing(source: string): string {
  const { entry, files } = unpackProgram(source, '');
  if (entry === '') return source;
  return Object.entries(files)
    .map(([name, text]) => `# ${name}\n${text}`)
    .join('\n\n');
}

export function VersionsDialog(props: Props): JSX.Element {
  const { file, freshStarts, opensOn, onChoose, onClose } = props;
  const id = useId();
  const [choices] = useState(() => [
    ...file.versions
      .filter(({ source }) => source !== file.source)
      .map(({ source, reason, keptAt }) => ({
        source,
        label: REASONS[reason],
        when: WHEN.format(new Date(keptAt)),
      })),
    ...freshStarts.map((start) => ({ ...start, when: '' })),
  ]);
  const [chosen, setChosen] = useState(
    choices.find(({ label }) => label === opensOn?.label) ?? choices[0],
  );

  return (
    <Dialog class="versions" labelledBy={id} onClose={onClose}>
      <form method="dialog" class="stack">
        <h2 id={id}>{opensOn ? 'Start again' : 'Earlier versions'}</h2>
        <p class="muted">
          {chosen
            ? 'You lose nothing: the code that you have now is added to this list.'
            : 'There are none yet. One is kept each time you run your code.'}
        </p>
        {chosen && (
          <div class="version-browser">
            <div role="radiogroup" aria-labelledby={id}>
              {choices.map((choice) => (
                <label>
                  <input
                    type="radio"
                    name={id}
                    checked={choice === chosen}
                    autofocus={choice === chosen}
                    onChange={() => setChosen(choice)}
                  />
                  <span>
                    {choice.label} <span class="muted">{choice.when}</span>
                  </span>
                </label>
              ))}
            </div>
            <pre role="group" aria-label="The chosen version" tabIndex={0}>
              {listing(chosen.source)}
            </pre>
          </div>
        )}
        <div class="row">
          {chosen && (
            <button class="button primary" onClick={() => onChoose(chosen.source)}>
              Use this version
            </button>
          )}
          <button class="button">Close</button>
        </div>
      </form>
    </Dialog>
  );
}
