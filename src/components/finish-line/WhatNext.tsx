import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import lessons from 'virtual:lesson-parts';
import { ASSIGNMENTS } from '../../assignments/assignments.ts';
import { codeOf } from '../../python/program.ts';
import { WORD_FILE } from '../../settings/settings.ts';
import { href, lessonHref } from '../../site/links.ts';
import { downloadProgram } from '../workbench/take-away.ts';
import type { Finished } from './use-own-game.ts';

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
      <h4>Hand it in</h4>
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
          <h4>The next game</h4>
          <a href={lessonHref(next.slug)}>Build {next.title}</a>
        </>
      )}
    </div>
  );
}
