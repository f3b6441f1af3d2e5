import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import type { Assignment } from '../../../checker/assignment.ts';
import type { Settings } from '../../../settings/settings.ts';
import { myGameFile } from '../../../storage/work/file-names.ts';
import { Choices } from '../../common/Choices.tsx';
import { useSavedFile } from '../use-saved-file.ts';
import { OwnProgram } from './OwnProgram.tsx';
import { ProgressTransfer } from '../another-device/ProgressTransfer.tsx';

function gameInAddress(): Assignment {
  const id = new URLSearchParams(location.search).get('game');
  return ASSIGNMENTS.find((assignment) => assignment.id === id) ?? ASSIGNMENTS[0];
}

/** Runs and checks any program for one of the games. Each game has a saved file apart from the lessons'. */
export function MyGame({ settings }: { settings: Settings }): JSX.Element {
  // Null in the built page, which cannot know the address or what this browser has saved.
  const [game, setGame] = useState<Assignment | null>(null);
  useLayoutEffect(() => setGame(gameInAddress()), []);
  const assignment = game ?? ASSIGNMENTS[0];
  const lessonsFile = useSavedFile(assignment.id);
  const file = useSavedFile(myGameFile(assignment.id));
  useLayoutEffect(() => file.startFrom(lessonsFile.source), [file, lessonsFile.source]);

  function choose(title: string): void {
    const chosen = ASSIGNMENTS.find((each) => each.title === title) ?? assignment;
    if (
      file.hasUnsavedWork &&
      !confirm('Your code is not saved, and will be lost. Change the game?')
    )
      return;
    history.replaceState(null, '', `?game=${chosen.id}`);
    setGame(chosen);
  }

  return (
    <fieldset class="stack loose" disabled={!game}>
      <div class="my-game">
        <Choices
          legend="Game"
          options={ASSIGNMENTS.map(({ title }) => title)}
          value={assignment.title}
          onChange={choose}
        />
        <OwnProgram
          key={assignment.id}
          assignment={assignment}
          settings={settings}
          file={file}
          lessonsFile={lessonsFile}
          isAwake={game !== null}
        />
      </div>
      <ProgressTransfer onPage={[file, lessonsFile]} />
    </fieldset>
  );
}
