import type { JSX } from 'preact';
import type { GameSource } from '../../site/game-source.ts';

export function LinkTheme({ source }: { source: GameSource | null }): JSX.Element | null {
  return source?.theme ? <p class="link-theme">Theme: {source.theme}</p> : null;
}
