// What only the game pages say. It stands apart so that no lesson has to download it.
import { percent } from '../charts/percent.ts';
import { wasHelped, type Hint } from '../engine/review.ts';
import { missedLetters, missesLeft, statusOf, type Round } from '../engine/round.ts';
import { count } from './wording.ts';

export function hintLine({ wordsFitting, letter, chance }: Hint): string {
  if (wordsFitting === 1) return `Only 1 word still fits. Try “${letter}”.`;
  const share = percent(chance);
  return `${count(wordsFitting, 'word')} still fit. Try “${letter}”: it is in ${share}% of them.`;
}

/** Says nothing of the word: not its letters, its length or how many guesses were hits. */
export function dailyResult(round: Round): string {
  const left = missesLeft(round);
  return [
    `Hangman, ${round.date}`,
    '●'.repeat(left) + '○'.repeat(missedLetters(round).length),
    statusOf(round) === 'won'
      ? `I found the word with ${left} of ${count(round.missesAllowed, 'attempt')} left.`
      : 'I did not find the word.',
    ...(wasHelped(round) ? ['I used a hint.'] : []),
  ].join('\n');
}
