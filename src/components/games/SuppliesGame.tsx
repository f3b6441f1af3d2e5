import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { matchFigure } from '../../charts/match-figure.ts';
import { playComputersTurn, vocabularyOf } from '../../engine/computer.ts';
import {
  chooseOpponent,
  currentTurn,
  FEWEST_BANK_WORDS,
  isComputersTurn,
  resultsOf,
  startMatch,
  startRematch,
  wantsComputer,
  type Match,
} from '../../engine/match.ts';
import { turnStatus } from '../../engine/turn.ts';
import type { Settings } from '../../settings/settings.ts';
import { fetchBank } from '../../site/word-list.ts';
import { MATCH_FORMAT } from '../../storage/saved-game.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { useWords } from '../common/use-words.ts';
import { TurnBoard } from './board/TurnBoard.tsx';
import type { Typing } from './board/use-typing.ts';
import { GameFrame } from './GameFrame.tsx';
import { useGameSource } from './use-game-source.ts';
import { useSavedGame, type SavedGame } from './use-saved-game.ts';

/** Takes the computer's turns. Returns a way to retry when its words could not be downloaded. */
function useComputer(
  { game: match, save }: SavedGame<Match>,
  bank: readonly string[],
): (() => void) | null {
  const [words, retry] = useWords(match?.isAgainstComputer === true);

  useLayoutEffect(() => {
    if (!match || words.length === 0) return;
    if (!isComputersTurn(match) || turnStatus(currentTurn(match)) !== 'playing') return;
    // A saved match can outlive the bank that it was dealt from.
    const dealt = match.turns.map((turn) => turn.word);
    save(playComputersTurn(match, vocabularyOf(words, [...bank, ...dealt])));
  }, [match, words]);

  return retry;
}

const TOO_FEW_WORDS = `Two players need at least ${FEWEST_BANK_WORDS} words, and this list has fewer.`;

function fromNextMatch(isComputer: boolean): string {
  const opponent = isComputer ? 'the computer' : 'a friend';
  return `From the next match, Player 2 is ${opponent}. To start it now, choose New game in the menu.`;
}

export function SuppliesGame({ theme }: Pick<Settings['supplies'], 'theme'>): JSX.Element {
  const { source, retry } = useGameSource(fetchBank);
  const bank = source?.words ?? [];
  const unplayable = source && bank.length < FEWEST_BANK_WORDS ? TOO_FEW_WORDS : null;
  const saved = useSavedGame('supplies', unplayable ? null : source, MATCH_FORMAT, (seed, last) =>
    chooseOpponent(startMatch(bank, seed), last ? wantsComputer(last) : false),
  );
  const match = saved.game;
  const retryComputer = useComputer(saved, bank);
  const isAgainstComputer = match !== null && wantsComputer(match);
  const isChoiceWaiting = isAgainstComputer !== (match?.isAgainstComputer === true);

  // A new button each time, so that a double click does not switch there and back.
  const actions = (
    <button
      key={isAgainstComputer}
      class="button small"
      onClick={() => match && saved.save(chooseOpponent(match, !isAgainstComputer))}
    >
      {isAgainstComputer ? 'Play against a friend' : 'Play against the computer'}
    </button>
  );

  const board = (typing: Typing): JSX.Element => (
    <TurnBoard
      match={match}
      theme={source?.theme ?? theme}
      typing={typing}
      announcesStart
      onChange={saved.save}
      onPlayAgain={() => saved.replace((seed, last) => startRematch(last, bank, seed))}
    />
  );

  return (
    <GameFrame
      source={source}
      retry={retry ?? retryComputer}
      saved={saved}
      unplayable={unplayable}
      board={board}
      showsTheme
      actions={actions}
      notice={isChoiceWaiting ? fromNextMatch(isAgainstComputer) : null}
    >
      {match && resultsOf(match).length > 0 && (
        <div class="card scores">
          <Chart figure={matchFigure(match)} />
        </div>
      )}
    </GameFrame>
  );
}
