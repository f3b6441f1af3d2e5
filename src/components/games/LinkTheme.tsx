import type { JSX } from 'preact';
import { OWN_WORDS, type GameSource } from '../../site/game-source.ts';
import { useGameSource } from './use-game-source.ts';
import './link-theme.css';

/** Says that the words came in a link, and offers the way out. */
export function LinkTheme({ source }: { source: GameSource | null }): JSX.Element | null {
  if (!source?.theme) return null;
  return (
    <p class="link-theme notice">
      <b>Theme: {source.theme}</b>
      <span class="muted">
        The words came in a link. <a href={OWN_WORDS}>Leave these words</a>
      </span>
    </p>
  );
}

/** For a page that leads to the games. */
export function KeptLinkTheme(): JSX.Element | null {
  return <LinkTheme source={useGameSource(() => Promise.resolve([])).source} />;
}
