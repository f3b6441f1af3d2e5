import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EMPTY_SCENE } from '../../assignments/finish-line/scene.ts';
import { alphabetOf } from '../../engine/letters.ts';
import { shownText, startOfLastTurn } from '../../python/transcript.ts';
import { typeInField } from '../games/board/GuessField.tsx';
import { Keyboard } from '../games/board/Keyboard.tsx';
import { REVEAL_LOOK } from '../games/board/reveal-look.ts';
import { Clues } from '../games/board/TurnClues.tsx';
import { restFocusIn } from '../games/board/use-kept-focus.ts';
import { useTyping } from '../games/board/use-typing.ts';
import { EndingNotice } from '../workbench/terminal/EndingNotice.tsx';
import { AnswerField } from './AnswerField.tsx';
import { OwnWord } from './OwnWord.tsx';
import type { Finished, Playing } from './use-own-game.ts';

function withoutEmptyLines(text: string): string {
  return text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .join('\n');
}

/** The games' board, with the student's program behind it in place of the engine. */
export function OwnBoard({
  program,
  assignment,
  settings,
  showing,
  ...play
}: Finished & Playing): JSX.Element {
  const { scene = EMPTY_SCENE, events = [], ending } = showing ?? {};
  const hasWord = assignment !== 'supplies';
  const isOver = ending !== undefined && ending.kind !== 'waiting';
  // As on the game pages, where School Supplies alone waits for Enter.
  const takesKeys = hasWord && scene.asksForLetter;
  const board = useTyping(isOver ? 'off' : 'board', (character) =>
    takesKeys ? play.guess(character) : typeInField(board.current, character),
  );
  const messages = useRef<HTMLPreElement>(null);
  const hadFocus = board.current?.contains(document.activeElement);

  const said = shownText(events.slice(startOfLastTurn(events)));
  const promptStart = isOver ? said.length : said.trimEnd().lastIndexOf('\n') + 1;

  useLayoutEffect(() => messages.current?.scrollTo(0, messages.current.scrollHeight), [showing]);
  useLayoutEffect(() => {
    if (!hadFocus || (!isOver && board.current?.querySelector('input')?.value)) return;
    const controls = board.current?.querySelector(takesKeys ? '.letters' : '.controls');
    restFocusIn(controls ?? null);
    if (!board.current?.contains(document.activeElement))
      board.current?.focus({ preventScroll: true });
  }, [scene.asksForLetter, isOver]);

  return (
    <div
      class={`board ${showing ? (scene.outcome ?? 'playing') : 'waiting'}`}
      ref={board}
      tabIndex={-1}
    >
      {showing?.hasLostTrack ? (
        <p class="notice">
          The board cannot follow your program from here. Use the field to play on.
        </p>
      ) : hasWord ? (
        <OwnWord
          word={scene.word}
          look={assignment === 'reveal' ? REVEAL_LOOK : settings.hangman}
          isAsking={ending?.kind === 'waiting'}
        />
      ) : (
        <Clues counts={Object.entries(scene.counts ?? {})} />
      )}
      <pre class="reply" ref={messages} role="status" aria-label="Your program says" tabIndex={0}>
        {showing ? withoutEmptyLines(said.slice(0, promptStart)) : 'Starting your program…'}
        <span class="visually-hidden"> {said.slice(promptStart)}</span>
      </pre>
      <div class="controls">
        {isOver && (
          <div class="afterwards">
            {/* At the end of a match it takes the focus, so that Space scrolls to the plot. */}
            <div tabIndex={hasWord ? undefined : -1}>
              <EndingNotice ending={ending} program={program} />
            </div>
            <button class="button primary" onClick={play.start}>
              Run it again
            </button>
          </div>
        )}
        <div class="stack">
          <AnswerField
            prompt={said.slice(promptStart).trim()}
            choices={scene.choices}
            onAnswer={play.answer}
          />
          <div class="letters" inert={!scene.asksForLetter}>
            <Keyboard
              alphabet={alphabetOf([...scene.hits, ...scene.misses])}
              hits={scene.hits}
              misses={scene.misses}
              onGuess={play.guess}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
