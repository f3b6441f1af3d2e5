import type { JSX } from 'preact';
import { matchFigure } from '../../charts/match-figure.ts';
import { FEWEST_BANK_WORDS, resultsOf, startMatch } from '../../engine/match.ts';
import type { Settings } from '../../settings/settings.ts';
import { readMatch } from '../../storage/saved-game.ts';
import { fetchBank } from '../../site/word-list.ts';
import { TurnBoard } from './board/TurnBoard.tsx';
import { Chart } from '../common/chart/Chart.tsx';
import { GameFrame } from './GameFrame.tsx';
import { useGameSource } from './use-game-source.ts';
import { useSavedGame } from './use-saved-game.ts';

const TOO_FEW_WORDS = `Two players need at least ${FEWEST_BANK_WORDS} words, and this list has fewer.`;

export function SuppliesGame({ theme }: Pick<Settings['supplies'], 'theme'>): JSX.Element {
  const { source, retry } = useGameSource(fetchBank);
  const bank = source?.words ?? [];
  const unplayable = source && bank.length < FEWEST_BANK_WORDS ? TOO_FEW_WORDS : null;
  const saved = useSavedGame('supplies', unplayable ? null : source, readMatch, (seed) =>
    startMatch(bank, seed),
  );
  const match = saved.game;

  const board = (takesPageKeys: boolean): JSX.Element => (
    <TurnBoard
      match={match}
      theme={source?.theme ?? theme}
      takesPageKeys={takesPageKeys}
      announcesStart
      onChange={saved.save}
      onPlayAgain={saved.startAgain}
    />
  );

  return (
    <GameFrame source={source} retry={retry} saved={saved} unplayable={unplayable} board={board}>
      {match && resultsOf(match).length > 0 && (
        <div class="card">
          <Chart figure={matchFigure(match)} />
        </div>
      )}
    </GameFrame>
  );
}
