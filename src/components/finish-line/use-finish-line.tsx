// The only part of the finish line that loads before a pass.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { coversWholeGame } from '../../assignments/finish-line/whole-game.ts';
import { isSameProgram } from '../../python/program.ts';
import type { Program } from '../../python/protocol.ts';
import { Dialog } from '../common/Dialog.tsx';
import type { Work } from '../workbench/use-workbench.ts';
import type { View } from '../workbench/view.ts';

type Loaded = typeof import('./FinishLine.tsx');

/** From a whole game's pass until its code changes: a button, and the finish line that it opens. */
export function useFinishLine(
  { program, assignment, settings, playOnly, isFinal }: Work & { isFinal?: boolean },
  view: View,
): { button?: JSX.Element; dialog?: JSX.Element } {
  const [loaded, setLoaded] = useState<Loaded | 'failed'>();
  const [isOpen, setIsOpen] = useState(false);
  const passed = useRef<Program | null>(null);
  if (view.kind === 'report') passed.current = view.report.verdict === 'pass' ? view.program : null;
  const isWhole = isFinal && assignment && coversWholeGame(assignment);
  const isShown = isWhole && passed.current && isSameProgram(passed.current, program);

  useEffect(() => {
    if (isShown) import('./FinishLine.tsx').then(setLoaded, () => setLoaded('failed'));
  }, [isShown]);

  if (!isShown || !loaded || !assignment) return {};
  if (loaded === 'failed') {
    const text =
      'The board for your game could not be downloaded. Reload the page, and check again.';
    return { button: <span>{text}</span> };
  }
  return {
    button: (
      <button class="button primary" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        Play your game
      </button>
    ),
    dialog: isOpen ? (
      <Dialog class="finish" labelledBy="finished" onClose={() => setIsOpen(false)}>
        <loaded.FinishLine {...{ program, settings, playOnly }} assignment={assignment.id} />
      </Dialog>
    ) : undefined,
  };
}
