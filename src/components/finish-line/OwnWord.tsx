import type { JSX } from 'preact';
import type { WordScene } from '../../assignments/finish-line/scene.ts';
import { count } from '../../dialogue/wording.ts';
import { ATTEMPTS, DRAWINGS, type Look } from '../games/board/look.ts';
import { Tiles } from '../games/board/WordTiles.tsx';

interface Props {
  word: WordScene | undefined;
  look: Look;
  isAsking: boolean;
}

/** The drawing and the tiles. A game that no number of misses ends has only the tiles. */
export function OwnWord({ word, look, isAsking }: Props): JSX.Element {
  const Drawing = DRAWINGS[look.drawing];
  const { allowed = look.attempts, left = allowed } = word?.misses ?? {};
  return (
    <div class="scene" style={{ visibility: word?.misses === null ? 'hidden' : undefined }}>
      <Drawing misses={allowed - left} missesAllowed={allowed} />
      <div class="tally">
        <b>{word ? `${count(left, ...(look.unit ?? ATTEMPTS))} left` : 'Waiting for a word'}</b>
        {!word && isAsking && <p class="muted">Answer the question below.</p>}
      </div>
      {word && word.places.length > 0 ? (
        <Tiles places={word.places} givenAway={word.givenAway} blank={look.blank} />
      ) : (
        <div class="tiles word" />
      )}
    </div>
  );
}
