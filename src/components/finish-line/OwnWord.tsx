import type { JSX } from 'preact';
import type { WordScene } from '../../assignments/finish-line/scene.ts';
import { count } from '../../dialogue/wording.ts';
import type { Settings } from '../../settings/settings.ts';
import { Balloons } from '../games/board/Balloons.tsx';
import { Gallows } from '../games/board/Gallows.tsx';
import { Tiles } from '../games/board/WordTiles.tsx';

interface Props {
  word: WordScene | undefined;
  look: Pick<Settings['hangman'], 'blank' | 'drawing'>;
  unit: readonly [one: string, many: string];
}

/** The figure and the tiles. They keep their room while the program has no word. */
export function OwnWord({ word, look, unit }: Props): JSX.Element {
  const Drawing = look.drawing === 'figure' ? Gallows : Balloons;
  const { allowed = 1, left = 1 } = word?.misses ?? {};
  return (
    <div class="scene" style={{ visibility: word?.misses ? undefined : 'hidden' }}>
      <Drawing misses={allowed - left} missesAllowed={allowed} />
      <div class="tally">
        <b>{count(left, ...unit)} left</b>
      </div>
      {word && word.places.length > 0 ? (
        <Tiles places={word.places} givenAway={word.givenAway} blank={look.blank} />
      ) : (
        <div class="tiles word" />
      )}
    </div>
  );
}
