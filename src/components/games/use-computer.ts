import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playComputersTurn, vocabularyOf } from '../../engine/computer.ts';
import { currentTurn, isComputersTurn, type Match } from '../../engine/match.ts';
import { turnStatus } from '../../engine/turn.ts';
import { fetchWords } from '../../site/word-list.ts';
import type { SavedGame } from './use-saved-game.ts';

/** Takes the computer's turns. Returns a way to retry when its words could not be downloaded. */
export function useComputer(
  { game: match, save }: SavedGame<Match>,
  bank: readonly string[],
): (() => void) | null {
  const [words, setWords] = useState<readonly string[] | 'failed' | null>(null);

  useEffect(() => {
    if (match?.isAgainstComputer && !words) fetchWords().then(setWords, () => setWords('failed'));
  }, [match?.isAgainstComputer, words]);

  useLayoutEffect(() => {
    if (!match || !words || words === 'failed') return;
    if (!isComputersTurn(match) || turnStatus(currentTurn(match)) !== 'playing') return;
    // A saved match can outlive the bank that it was dealt from.
    const dealt = match.turns.map((turn) => turn.word);
    save(playComputersTurn(match, vocabularyOf(words, [...bank, ...dealt])));
  }, [match, words]);

  return words === 'failed' && match?.isAgainstComputer ? () => setWords(null) : null;
}
