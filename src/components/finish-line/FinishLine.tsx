import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import lessons from 'virtual:lesson-parts';
import { ASSIGNMENTS } from '../../assignments/assignments.ts';
import { codeOf } from '../../python/program.ts';
import { panelsIn, startOfLastTurn } from '../../python/transcript.ts';
import { WORD_FILE } from '../../settings/settings.ts';
import { href, lessonHref } from '../../site/links.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { RetryNotice } from '../common/RetryNotice.tsx';
import { downloadProgram } from '../workbench/take-away.ts';
import { Plots } from '../workbench/terminal/Plots.tsx';
import { OwnBoard } from './OwnBoard.tsx';
import { useOwnGame, type Finished } from './use-own-game.ts';
// As text, because Astro would put an imported stylesheet into every page that might load this.
import styles from './finish-line.css?inline';

/** The first later game that this course teaches. */
function nextGame(finished: string): { title: string; slug: string } | undefined {
  const later = ASSIGNMENTS.slice(ASSIGNMENTS.findIndex(({ id }) => id === finished) + 1);
  return later.flatMap(({ id, title }) => {
    const lesson = lessons.find(({ game }) => game === id);
    return lesson ? [{ title, slug: lesson.slug }] : [];
  })[0];
}

export function WhatNext({ program, assignment, settings: { handIn } }: Finished): JSX.Element {
  const [hasFailed, setHasFailed] = useState(false);
  const next = nextGame(assignment);

  function download(): void {
    setHasFailed(false);
    downloadProgram(program).catch(() => setHasFailed(true));
  }

  return (
    <div class="what-next stack">
      <h3>Hand it in</h3>
      <button class="button primary" onClick={download}>
        Download my game
      </button>
      {hasFailed && (
        <p class="notice bad" role="alert">
          The download could not be made. Check your connection, and try again.
        </p>
      )}
      {codeOf(program).includes(WORD_FILE) && (
        <p>
          On your own computer, it needs{' '}
          <a href={href(WORD_FILE)} download>
            {WORD_FILE}
          </a>{' '}
          in the same folder.
        </p>
      )}
      <p>
        {handIn.note ?? 'This site sends your work to nobody. Hand it in as your teacher asks.'}
      </p>
      {handIn.link && (
        <a href={handIn.link} target="_blank" rel="noreferrer">
          Open the hand-in page
        </a>
      )}
      {next && (
        <>
          <h3>The next game</h3>
          <a href={lessonHref(next.slug)}>Build {next.title}</a>
        </>
      )}
    </div>
  );
}

/** A program that has passed every check, to play on the real board and then to hand in. */
export function FinishLine(finished: Finished): JSX.Element {
  const playing = useOwnGame(finished);
  const { figure, events = [] } = playing.showing ?? {};
  const hasOwnPlot = panelsIn(events.slice(startOfLastTurn(events))).length > 0;
  return (
    <div class="finish-line">
      <style>{styles}</style>
      <form method="dialog">
        <div>
          <h2 id="finished">You built the whole game</h2>
          <p class="muted">Now play it. Your own Python runs this board.</p>
        </div>
        <button class="button small">Close</button>
      </form>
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
    </div>
  );
}
