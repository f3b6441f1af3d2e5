import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { noLengthInRange } from '../../dialogue/wording.ts';
import { numbersIn } from '../../engine/numbers.ts';
import {
  dealReveal,
  playableLengths,
  revealScore,
  type RevealChoice,
} from '../../engine/reveal.ts';
import { addRound, startSitting, updateRound, type Sitting } from '../../engine/sitting.ts';
import type { Settings } from '../../settings/settings.ts';
import { SITTING_FORMAT } from '../../storage/saved-game.ts';
import { fetchWords } from '../../site/word-list.ts';
import { REVEAL_LOOK } from './board/look.tsx';
import { RoundBoard } from './board/RoundBoard.tsx';
import { useKeptFocus } from './board/use-kept-focus.ts';
import type { Typing } from './board/use-typing.ts';
import { GameFrame } from './GameFrame.tsx';
import { RevealChooser } from './RevealChooser.tsx';
import { useGameSource } from './use-game-source.ts';
import { useSavedGame } from './use-saved-game.ts';
import { useSittingExtras } from './use-sitting-extras.tsx';

export function RevealGame({ reveal }: Pick<Settings, 'reveal'>): JSX.Element {
  const { source, retry } = useGameSource(fetchWords);
  const lengths = useMemo(
    () =>
      source ? playableLengths(source.words, reveal.wordLength) : numbersIn(reveal.wordLength),
    [source],
  );
  const isPlayable = lengths.length > 0;
  const saved = useSavedGame('reveal', isPlayable ? source : null, SITTING_FORMAT, startSitting);
  const { game: sitting } = saved;
  const words = source?.words ?? [];
  const round = sitting?.rounds.at(-1) ?? null;
  // The length and the misses that the player chose outlast New game.
  const lastRound = useRef(round);
  lastRound.current = round ?? lastRound.current;
  // Holds the sitting that Play again was pressed in, so any change to it closes the chooser.
  const [choosingIn, setChoosingIn] = useState<Sitting | null>(null);
  const isChoosing = !round || choosingIn === sitting;
  const area = useKeptFocus(sitting && `${isChoosing}`);
  const extras = useSittingExtras(saved, words, revealScore, 'Game');

  function deal(choice: RevealChoice): void {
    if (sitting) saved.save(addRound(sitting, dealReveal(sitting, words, choice)));
  }

  const board = (typing: Typing): JSX.Element => (
    <div ref={area}>
      {isChoosing ? (
        <RevealChooser
          isReady={sitting !== null}
          lengths={lengths}
          misses={numbersIn(reveal.misses)}
          lastRound={lastRound.current}
          onChoose={deal}
        />
      ) : (
        <RoundBoard
          round={round}
          look={REVEAL_LOOK}
          opening={extras.hint ?? 'Guess a letter. Each miss pops a balloon.'}
          typing={typing}
          announcesStart
          scoreLine={(ended) => `This game scores ${revealScore(ended)}.`}
          onMove={(move) => sitting && saved.save(updateRound(sitting, move.round))}
        >
          <div class="row">
            <button class="button primary" onClick={() => setChoosingIn(sitting)}>
              Play again
            </button>
            {extras.reviewButton}
          </div>
        </RoundBoard>
      )}
    </div>
  );

  const unplayable = isPlayable ? null : noLengthInRange(reveal.wordLength);
  return (
    <GameFrame
      source={source}
      retry={retry}
      saved={saved}
      unplayable={unplayable}
      board={board}
      actions={extras.hintButton}
    >
      {extras.results}
    </GameFrame>
  );
}
