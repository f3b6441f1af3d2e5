import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameSource } from '../../site/game-source.ts';
import { randomSeed } from '../../site/random-seed.ts';
import { writeGame, type GameFormat } from '../../storage/saved-game.ts';
import { readStored, watchStored, writeStored } from '../../storage/storage.ts';

export interface SavedGame<Game> {
  /** Null until there are words to play. */
  readonly game: Game | null;
  readonly isSaving: boolean;
  readonly save: (game: Game) => void;
  /** Puts another game in this one's place, and keeps this one for Undo. */
  readonly replace: (start: (seed: number, last: Game) => Game) => void;
  readonly startAgain: () => void;
  /** Set from a game's being replaced until the new one has a result of its own. */
  readonly undo: (() => void) | null;
}

interface Slot<Game> {
  readonly key: string;
  readonly game: Game;
  readonly replaced: Game | null;
}

/** A game that outlives a reload and stays in step with other tabs. */
export function useSavedGame<Game extends object>(
  gameName: string,
  source: GameSource | null,
  { read, worthOf }: GameFormat<Game>,
  start: (seed: number, last?: Game) => Game,
): SavedGame<Game> {
  const [slot, setSlot] = useState<Slot<Game> | null>(null);
  const [isSaving, setIsSaving] = useState(true);
  const key = `v1:game:${gameName}:${source?.saveName}`;
  const undoKey = `v1:replaced-game:${gameName}:${source?.saveName}`;
  const { game = null, replaced = null } = source && slot?.key === key ? slot : {};
  const newSeed = (): number => source?.seed ?? randomSeed();

  function store(next: Game, kept: Game | null): void {
    setSlot({ key, game: next, replaced: kept });
    if (kept !== replaced) writeStored(undoKey, kept ? writeGame(kept) : '');
    setIsSaving(writeStored(key, writeGame(next)));
  }

  function save(next: Game): void {
    store(next, worthOf(next) === 'scored' ? null : replaced);
  }

  function replace(startNext: (seed: number, last: Game) => Game): void {
    if (!game) return;
    // Pressing New game twice must not push the scores out of reach.
    const isWorthLess = replaced && (worthOf(game) === 'new' || worthOf(replaced) === 'scored');
    store(startNext(newSeed(), game), isWorthLess ? replaced : game);
  }

  useLayoutEffect(() => {
    if (!source) return;
    function restore(): void {
      const saved = read(readStored(key) ?? '');
      if (saved) setSlot({ key, game: saved, replaced: read(readStored(undoKey) ?? '') });
      else store(start(newSeed()), null);
    }
    restore();
    return watchStored(key, restore);
  }, [source, key]);

  const undo = replaced && (() => store(replaced, null));
  return { game, isSaving, save, replace, startAgain: () => replace(start), undo };
}
