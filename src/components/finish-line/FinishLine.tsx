import type { JSX } from 'preact';
import { panelsIn, startOfLastTurn } from '../../python/transcript.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { RetryNotice } from '../common/RetryNotice.tsx';
import { Plots } from '../workbench/terminal/Plots.tsx';
// As text, because Astro would put an imported stylesheet into every page that might load this.
import styles from './finish-line.css?inline';
import { OwnBoard } from './OwnBoard.tsx';
import { useOwnGame, type Finished } from './use-own-game.ts';
import { WhatNext } from './WhatNext.tsx';

/** A program that has passed every check, to play on the real board and then to hand in. */
export function FinishLine(finished: Finished): JSX.Element {
  const playing = useOwnGame(finished);
  const { figure, events = [] } = playing.showing ?? {};
  const hasOwnPlot = panelsIn(events.slice(startOfLastTurn(events))).length > 0;
  return (
    <section class="finish-line card" aria-labelledby="finished">
      <style>{styles}</style>
      <header>
        <h3 id="finished">You built the whole game</h3>
        <p class="muted">Now play it. Your own Python runs this board.</p>
      </header>
      <div class="stack">
        {playing.hasFailed && (
          <RetryNotice
            message="Python could not be downloaded. Check your connection."
            onRetry={playing.start}
          />
        )}
        <OwnBoard {...finished} {...playing} />
        <Plots events={events} />
        {/* A plot that the program draws itself takes this one's place. */}
        {figure && !hasOwnPlot && (
          <div class="scores">
            <Chart figure={figure} height={200} />
          </div>
        )}
      </div>
      <WhatNext {...finished} />
    </section>
  );
}
