import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TWO_PLAYERS } from '../../dialogue/supplies-wording.ts';
import { OWN_WORDS, type GameSource } from '../../site/game-source.ts';
import { useGameSource } from './use-game-source.ts';
import './link-theme.css';

/** A link brings its own theme, so the name that the build gave the two-player game is wrong. */
function nameTwoPlayerGame(hasLink: boolean): void {
  const name = document.querySelector<HTMLElement>('[data-themed-name]');
  const own = name?.dataset.themedName;
  if (!name || !own) return;
  const [from, to] = hasLink ? [own, TWO_PLAYERS] : [TWO_PLAYERS, own];
  name.replaceChildren(to);
  if (document.title.startsWith(from)) document.title = document.title.replace(from, to);
}

/** Says that the words came in a link, and offers the way out. */
export function LinkNotice({ source }: { source: GameSource | null }): JSX.Element | null {
  useLayoutEffect(() => void (source && nameTwoPlayerGame(source.theme !== null)), [source]);
  if (!source?.theme) return null;
  return (
    <p class="link-notice notice">
      The words came in a link. <a href={OWN_WORDS}>Leave these words</a>
    </p>
  );
}

export function LinkTheme({ source }: { source: GameSource | null }): JSX.Element | null {
  return source?.theme ? <b class="link-theme">Theme: {source.theme}</b> : null;
}

/** For a page that leads to the games. */
export function KeptLinkTheme(): JSX.Element {
  const { source } = useGameSource(() => Promise.resolve([]));
  return (
    <div hidden={!source?.theme}>
      <LinkTheme source={source} />
      <LinkNotice source={source} />
    </div>
  );
}
