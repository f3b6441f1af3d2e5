import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { count, percent } from '../../dialogue/wording.ts';
import { candidatesFor, letterChances } from '../../engine/candidates.ts';
import { dodgeGuess } from '../../engine/dodge.ts';
import { dealHangman } from '../../engine/hangman.ts';
import { guessLetter, type Round } from '../../engine/round.ts';
import { startSitting } from '../../engine/sitting.ts';
import type { Settings } from '../../settings/settings.ts';
import { randomSeed } from '../../site/random-seed.ts';
import { RoundBoard } from '../games/board/RoundBoard.tsx';
import { Choices } from '../common/Choices.tsx';
import { NO_WORD_LIST, RetryNotice } from '../common/RetryNotice.tsx';
import { useWords } from '../common/use-words.ts';
import { Bars, someOf } from './parts.tsx';

const OPPONENTS = ['Plays fair', 'Dodges'];
const WORDS_SHOWN = 8;
const LETTERS_SHOWN = 5;

export function CandidatesIsland({ hangman }: Pick<Settings, 'hangman'>): JSX.Element {
  const [words, retry] = useWords();
  const [opponent, setOpponent] = useState(OPPONENTS[0] ?? '');
  const [round, setRound] = useState<Round | null>(null);
  const candidates = useMemo(() => (round ? candidatesFor(round, words) : []), [round]);
  const isDodging = opponent === 'Dodges';

  function deal(): void {
    if (words.length > 0)
      setRound(dealHangman(startSitting(randomSeed()), words, hangman.attempts));
  }
  useEffect(deal, [words, opponent]);

  const bars = [...letterChances(candidates, round?.guessedLetters ?? [])]
    .sort(([, first], [, second]) => second - first)
    .slice(0, LETTERS_SHOWN)
    .map(([label, amount]) => ({ label, amount, text: `${percent(amount)}%` }));

  return (
    <div class="columns">
      <RoundBoard
        round={round}
        look={hangman}
        opening={isDodging ? 'This word changes whenever it can.' : 'This word never changes.'}
        play={isDodging ? (now, typed) => dodgeGuess(now, typed, words) : guessLetter}
        onMove={(move) => setRound(move.round)}
      >
        <button class="button primary" onClick={deal}>
          New word
        </button>
      </RoundBoard>
      <div class="stack">
        <Choices
          legend="The secret word"
          options={OPPONENTS}
          value={opponent}
          onChange={setOpponent}
        />
        {retry && <RetryNotice message={NO_WORD_LIST} onRetry={retry} />}
        <p class="notice four-lines candidates">
          <b>
            {round
              ? `${count(candidates.length, 'word fits', 'words fit')}: `
              : 'Loading the list…'}
          </b>
          <span translate={false}>{someOf(candidates, WORDS_SHOWN)}</span>
          {candidates.length > WORDS_SHOWN && ' and more'}
        </p>
        <div class="five-bars">
          <Bars title="The likeliest letters" bars={bars} />
        </div>
      </div>
    </div>
  );
}
