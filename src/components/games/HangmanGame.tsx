import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { WELCOME } from '../../dialogue/wording.ts';
import { dealDaily, withDaily } from '../../engine/daily.ts';
import { dealHangman, hangmanScore } from '../../engine/hangman.ts';
import { addRound, startSitting, updateRound, type Sitting } from '../../engine/sitting.ts';
import type { Settings } from '../../settings/settings.ts';
import { SITTING_FORMAT } from '../../storage/saved-game.ts';
import { fetchWords } from '../../site/word-list.ts';
import { RoundBoard } from './board/RoundBoard.tsx';
import type { Typing } from './board/use-typing.ts';
import { DailyResult, useToday } from './daily.tsx';
import { GameFrame } from './GameFrame.tsx';
import { useGameSource } from './use-game-source.ts';
import { useSavedGame } from './use-saved-game.ts';
import { useSittingExtras } from './use-sitting-extras.tsx';

const TODAYS_OPENING = 'This is today’s word. It is the same for everyone.';

export function HangmanGame({ hangman }: Pick<Settings, 'hangman'>): JSX.Element {
  const { source, retry } = useGameSource(fetchWords);
  const words = source?.words ?? [];
  const [day, toggleToday] = useToday();
  const withAnyWord = (sitting: Sitting): Sitting =>
    addRound(sitting, dealHangman(sitting, words, hangman.attempts));
  const withNextWord = (sitting: Sitting): Sitting =>
    day ? withDaily(sitting, dealDaily(day, words, hangman.attempts)) : withAnyWord(sitting);
  const anyWord = useSavedGame('hangman', source, SITTING_FORMAT, (seed) =>
    withAnyWord(startSitting(seed)),
  );
  const daily = useSavedGame('today', day && source, SITTING_FORMAT, (seed) =>
    withNextWord(startSitting(seed)),
  );
  // A day's word is played once, so New game leads to another word and keeps the days' scores.
  function leaveToday(): void {
    anyWord.startAgain();
    toggleToday();
  }
  const saved = day ? { ...daily, startAgain: leaveToday } : anyWord;
  const sitting = saved.game;
  const round = sitting?.rounds.at(-1) ?? null;
  const extras = useSittingExtras(saved, words, hangmanScore, day ? 'Day' : 'Word');
  const dealNext = (): void => void (sitting && saved.save(withNextWord(sitting)));

  useLayoutEffect(() => {
    if (day && round?.date !== day.date) dealNext();
  }, [day?.date, round?.date]);

  const board = (typing: Typing): JSX.Element => (
    <RoundBoard
      round={round}
      look={hangman}
      opening={extras.hint ?? (day ? TODAYS_OPENING : WELCOME)}
      typing={typing}
      announcesStart
      scoreLine={(ended) => `This word scores ${hangmanScore(ended)}.`}
      onMove={(move) => sitting && saved.save(updateRound(sitting, move.round))}
    >
      <div class="row">
        {round?.date ? (
          <DailyResult key={round.date} round={round} />
        ) : (
          <button class="button primary" onClick={dealNext}>
            Next word
          </button>
        )}
        {extras.reviewButton}
      </div>
      {day && <p class="muted">There is a new word tomorrow.</p>}
    </RoundBoard>
  );

  const actions = (
    <>
      {extras.hintButton}
      {/* A new button each time, so that a double click does not switch there and back. */}
      <button key={!day} class="button small" onClick={toggleToday}>
        {day ? 'Back to any word' : 'Today’s word'}
      </button>
    </>
  );

  return (
    <GameFrame source={source} retry={retry} saved={saved} board={board} actions={actions}>
      {extras.results}
    </GameFrame>
  );
}
