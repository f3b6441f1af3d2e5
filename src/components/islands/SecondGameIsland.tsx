import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REVEAL_BLANK } from '../../engine/reveal.ts';
import { correctLetters, statusOf, type Round } from '../../engine/round.ts';
import { repr } from '../../python/repr.ts';
import { Choices } from '../common/Choices.tsx';
import { WordTiles } from '../games/board/WordTiles.tsx';
import { fruitRound, FRUITS } from './fruits.ts';

const MISSES = 10;
const FIRST_GUESSES = [...'aeorng'];
const [AT_TOP, INSIDE] = ['At the top of the file', 'Inside play_game'];

function describeStart(round: Round): string {
  if (round.guessedLetters.length === 0) return 'The list is new, so every letter is hidden.';
  if (statusOf(round) === 'won') return 'The whole word shows before the first guess.';
  return correctLetters(round).length > 0
    ? 'Some letters show before the first guess, and the old guesses are refused as repeats.'
    : 'The word looks right, but the old guesses are refused as repeats. This bug is easy to miss.';
}

export function SecondGameIsland(): JSX.Element {
  const [place, setPlace] = useState(AT_TOP);
  const [word, setWord] = useState<string>('grape');
  const round = {
    ...fruitRound(word, MISSES),
    guessedLetters: place === AT_TOP ? FIRST_GUESSES : [],
  };

  return (
    <div class="stack">
      <p>
        The first word was <code>orange</code>, and the guesses were{' '}
        <code>{FIRST_GUESSES.join(' ')}</code>.
      </p>
      <div class="columns">
        <Choices
          legend="Where is guessed = [] ?"
          options={[AT_TOP, INSIDE]}
          value={place}
          onChange={setPlace}
        />
        <Choices
          isVerbatim
          legend="The second word"
          options={FRUITS}
          value={word}
          onChange={setWord}
        />
      </div>
      <WordTiles {...round} blank={REVEAL_BLANK} />
      <p class="notice two-lines" role="status">
        <code>guessed</code> is <samp>{repr(round.guessedLetters)}</samp>. {describeStart(round)}
      </p>
    </div>
  );
}
