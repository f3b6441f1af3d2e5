import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lengthOf } from '../../engine/letters.ts';
import type { RevealChoice } from '../../engine/reveal.ts';
import type { Round } from '../../engine/round.ts';
import { Balloons } from './board/look.tsx';
import { Choices } from '../common/Choices.tsx';

interface Props {
  isReady: boolean;
  lengths: readonly number[];
  misses: readonly number[];
  lastRound: Round | null;
  onChoose: (choice: RevealChoice) => void;
}

function offered(wanted: number | undefined, options: readonly number[]): number {
  return options.find((option) => option === wanted) ?? options[(options.length - 1) >> 1] ?? 0;
}

/** Offers only what can be played, so there is nothing to refuse. */
export function RevealChooser(props: Props): JSX.Element {
  const { isReady, lengths, misses, lastRound, onChoose } = props;
  const [wantedLength, setLength] = useState(lastRound ? lengthOf(lastRound.word) : undefined);
  const [wantedMisses, setMisses] = useState(lastRound?.missesAllowed);
  const wordLength = offered(wantedLength, lengths);
  const missesAllowed = offered(wantedMisses, misses);

  function submit(event: Event): void {
    event.preventDefault();
    onChoose({ wordLength, missesAllowed });
  }

  return (
    <form class="board chooser" onSubmit={submit}>
      <Balloons misses={0} missesAllowed={missesAllowed} />
      <Choices legend="Word length" options={lengths} value={wordLength} onChange={setLength} />
      <Choices
        legend="Misses allowed"
        options={misses}
        value={missesAllowed}
        onChange={setMisses}
      />
      <button class="button primary" disabled={!isReady}>
        Start
      </button>
    </form>
  );
}
