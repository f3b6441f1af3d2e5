// The only part of the finish line that loads before a pass.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { coversWholeGame } from '../../assignments/finish-line/whole-game.ts';
import { isSameProgram } from '../../python/program.ts';
import type { Program } from '../../python/protocol.ts';
import type { Work } from '../workbench/use-workbench.ts';
import type { View } from '../workbench/view.ts';

type Loaded = typeof import('./FinishLine.tsx');

/** From a whole game's pass until its code changes: the finish line, and a button that leads there. */
export function useFinishLine(
  { program, assignment, settings, playOnly, isFinal }: Work & { isFinal?: boolean },
  view: View,
): { button?: JSX.Element; section?: JSX.Element } {
  const [loaded, setLoaded] = useState<Loaded | 'failed'>();
  const place = useRef<HTMLDivElement>(null);
  const passed = useRef<Program | null>(null);
  if (view.kind === 'report') passed.current = view.report.verdict === 'pass' ? view.program : null;
  const isWhole = isFinal && assignment && coversWholeGame(assignment);
  const isShown = isWhole && passed.current && isSameProgram(passed.current, program);

  useEffect(() => {
    if (isShown) import('./FinishLine.tsx').then(setLoaded, () => setLoaded('failed'));
  }, [isShown]);

  function goThere(): void {
    place.current?.scrollIntoView();
    const board = place.current?.querySelector<HTMLElement>('.board');
    // On a phone, the keys matter more than the heading.
    board?.scrollIntoView({ block: 'nearest' });
    board?.focus({ preventScroll: true });
  }

  if (!isShown || !loaded || !assignment) return {};
  if (loaded === 'failed') {
    const text =
      'The board for your game could not be downloaded. Reload the page, and check again.';
    return { section: <p class="notice bad">{text}</p> };
  }
  return {
    button: (
      <span class="play-own-game">
        <button class="button primary" onClick={goThere}>
          Play your game
        </button>
      </span>
    ),
    section: (
      <div ref={place} key={assignment.id}>
        <loaded.FinishLine {...{ program, settings, playOnly }} assignment={assignment.id} />
      </div>
    ),
  };
}
