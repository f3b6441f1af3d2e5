import type { JSX } from 'preact';
import { WELCOME } from '../../dialogue/wording.ts';
import { dealHangman, hangmanScore } from '../../engine/hangman.ts';
import { addRound, startSitting, updateRound, type Sitting } from '../../engine/sitting.ts';
import type { Settings } from '../../settings/settings.ts';
import { readSitting } from '../../storage/saved-game.ts';
import { fetchWords } from '../../site/word-list.ts';
import { RoundBoard } from './board/RoundBoard.tsx';
import { GameFrame } from './GameFrame.tsx';
import { LinkTheme } from './LinkTheme.tsx';
import { SittingResults } from './SittingResults.tsx';
import { useGameSource } from './use-game-source.ts';
import { useSavedGame } from './use-saved-game.ts';

export function HangmanGame({ hangman }: Pick<Settings, 'hangman'>): JSX.Element {
  const { source, retry } = useGameSource(fetchWords);
  const words = source?.words ?? [];
  const withNextWord = (sitting: Sitting): Sitting =>
    addRound(sitting, dealHangman(sitting, words, hangman.attempts));
  const saved = useSavedGame('hangman', source, readSitting, (seed) =>
    withNextWord(startSitting(seed)),
  );
  const sitting = saved.game;
  const round = sitting?.rounds.at(-1) ?? null;

  const board = (takesPageKeys: boolean): JSX.Element => (
    <>
      <LinkTheme source={source} />
      <RoundBoard
        round={round}
        look={hangman}
        opening={WELCOME}
        takesPageKeys={takesPageKeys}
        announcesStart
        scoreLine={(ended) => `This word scores ${hangmanScore(ended)}.`}
        onMove={(move) => sitting && saved.save(updateRound(sitting, move.round))}
      >
        <button class="button primary" onClick={() => sitting && saved.save(withNextWord(sitting))}>
          Next word
        </button>
      </RoundBoard>
    </>
  );

  return (
    <GameFrame source={source} retry={retry} saved={saved} board={board}>
      <SittingResults sitting={sitting} words={words} scoreOf={hangmanScore} unit="Word" />
    </GameFrame>
  );
}
