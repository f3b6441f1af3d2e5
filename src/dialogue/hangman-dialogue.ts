import { dealHangman, hangmanScore } from '../engine/hangman.ts';
import { displayWord } from '../engine/round.ts';
import { startSitting } from '../engine/sitting.ts';
import type { Settings } from '../settings/settings.ts';
import { playRound, type RoundGame } from './round-dialogue.ts';
import { saying, type Step } from './step.ts';
import { WELCOME } from './wording.ts';

export function hangmanDialogue(
  { attempts, blank }: Settings['hangman'],
  words: readonly string[],
  seed: number,
): Step {
  const game: RoundGame = {
    unit: 'Word',
    scoreOf: hangmanScore,
    livesLabel: 'Attempts left',
    showWord: (round) => displayWord(round.word, round.guessedLetters, blank),
    playAgain: (sitting) => playRound(game, sitting, dealHangman(sitting, words, attempts)),
  };
  return saying([WELCOME], game.playAgain(startSitting(seed)));
}
