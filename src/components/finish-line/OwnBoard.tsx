import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { EMPTY_SCENE, type WordScene } from '../../assignments/finish-line/scene.ts';
import { count } from '../../dialogue/wording.ts';
import { alphabetOf } from '../../engine/letters.ts';
import { shownText, startOfLastTurn } from '../../python/transcript.ts';
import { PLAIN_TYPING } from '../common/plain-typing.ts';
import { typeInField } from '../games/board/GuessField.tsx';
import { Keyboard } from '../games/board/Keyboard.tsx';
import { ATTEMPTS, DRAWINGS, REVEAL_LOOK, type Look } from '../games/board/look.tsx';
import { Clues } from '../games/board/TurnClues.tsx';
import { restFocusIn } from '../games/board/use-kept-focus.ts';
import { useTyping } from '../games/board/use-typing.ts';
import { Tiles } from '../games/board/WordTiles.tsx';
import { EndingNotice } from '../workbench/terminal/EndingNotice.tsx';
import type { Finished, Playing } from './use-own-game.ts';

interface AnswerProps {
  /** The program's own prompt. */
  prompt: string;
  choices?: readonly string[];
  onAnswer: (line: string) => void;
}

/** Unlike the games' field it sends an empty line too, which a program may be waiting for. */
function AnswerField({ prompt, choices = [], onAnswer }: AnswerProps): JSX.Element {
  const id = useId();

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onAnswer(event.currentTarget.querySelector('input')?.value ?? '');
    event.currentTarget.reset();
  }

  return (
    <form class="answer-field" onSubmit={submit}>
      <label for={id} translate={!prompt}>
        {prompt || 'Your answer'}
      </label>
      <input {...PLAIN_TYPING} id={id} enterKeyHint="send" />
      {choices.map((choice) => (
        <button
          key={choice}
          class="button"
          translate={false}
          type="button"
          onClick={() => onAnswer(choice)}
        >
          {choice}
        </button>
      ))}
      <button key="enter" class="button primary">
        Enter
      </button>
    </form>
  );
}

interface WordProps {
  word: WordScene | undefined;
  look: Look;
  isAsking: boolean;
}

/** The drawing and the tiles. A game that no number of misses ends has only the tiles. */
function OwnWord({ word, look, isAsking }: WordProps): JSX.Element {
  const Drawing = DRAWINGS[look.drawing];
  const { allowed = look.attempts, left = allowed } = word?.misses ?? {};
  return (
    <div class="scene" style={{ visibility: word?.misses === null ? 'hidden' : undefined }}>
      <Drawing misses={allowed - left} missesAllowed={allowed} />
      <div class="tally">
        <b>{word ? `${count(left, ...(look.unit ?? ATTEMPTS))} left` : 'Waiting for a word'}</b>
        {!word && isAsking && <p class="muted">Answer the question below.</p>}
      </div>
      {word && word.places.length > 0 ? (
        <Tiles places={word.places} givenAway={word.givenAway} blank={look.blank} />
      ) : (
        <div class="tiles word" />
      )}
    </div>
  );
}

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
      autofocus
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
