import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { startMatch, type Match } from '../../engine/match.ts';
import { randomSeed } from '../../site/random-seed.ts';
import { TurnBoard } from '../games/board/TurnBoard.tsx';
import { FRUITS } from './fruits.ts';

export function TurnIsland(): JSX.Element {
  const [match, setMatch] = useState<Match | null>(null);
  const deal = (): void => setMatch(startMatch(FRUITS, randomSeed()));
  useEffect(deal, []);
  return <TurnBoard match={match} theme="fruit" onChange={setMatch} onPlayAgain={deal} />;
}
