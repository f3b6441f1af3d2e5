import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameSource } from '../../site/game-source.ts';
import { randomSeed } from '../../site/random-seed.ts';
import type { ReadGame } from '../../storage/saved-game.ts';
import { readStored, watchStored, writeStored } from '../../storage/storage.ts';

export interface SavedGame<Game> {
  /** Null until there are words to play. */
  readonly game: Game | null;
  readonly isSaving: boolean;
  readonly save: (game: Game) => void;
  readonly startAgain: () => void;
}

/** A game that outlives a reload and stays in step with other tabs. */
export function useSavedGame<Game>(
  gameName: string,
  source: GameSource | null,
  read: ReadGame<Game>,
  start: (seed: number) => Game,
): SavedGame<Game> {
  const [game, setGame] = useState<Game | null>(null);
  const [isSaving, setIsSaving] = useState(true);
  const key = `v1:game:${gameName}:${source?.saveName}`;

  function save(next: Game): void {
    setGame(next);
    setIsSaving(writeStored(key, JSON.stringify(next)));
  }

  function startAgain(): void {
    if (source) save(start(source.seed ?? randomSeed()));
  }

  useLayoutEffect(() => {
    if (!source) return setGame(null);
    function restore(): void {
      const saved = read(readStored(key) ?? '');
      if (saved) setGame(saved);
      else startAgain();
    }
    restore();
    return watchStored(key, restore);
  }, [source]);

  return { game, isSaving, save, startAgain };
}
