// The part that Hangman and Secret Word Reveal share: one word, then the offer of another.
import { normalise } from '../engine/letters.ts';
import { guessLetter, missesLeft, statusOf, type Round } from '../engine/round.ts';
import { addRound, finishedRounds, updateRound, type Sitting } from '../engine/sitting.ts';
import { LETTER_PROMPT, listOrNone, saying, type Scores, type Step } from './step.ts';
import { endingOf, replyTo } from './wording.ts';

export interface Scoring {
  /** What the game calls one round. */
  readonly unit: 'Word' | 'Game';
  readonly scoreOf: (round: Round) => number;
}

export interface RoundGame extends Scoring {
  /** What the game calls the misses left. */
  readonly livesLabel: string;
  readonly showWord: (round: Round) => string;
  readonly playAgain: (sitting: Sitting) => Step;
}

export function sittingScores({ unit, scoreOf }: Scoring, sitting: Sitting): Scores {
  const bars = finishedRounds(sitting).map((round, index) => ({
    label: `${unit} ${index + 1}`,
    score: scoreOf(round),
    word: round.word,
    solved: statusOf(round) === 'won',
  }));
  return { title: `Score per ${unit.toLowerCase()}`, bars };
}

function askToPlayAgain(game: RoundGame, sitting: Sitting, round: Round, ending: string): Step {
  const scores = sittingScores(game, sitting);
  const answer = (typed: string): Step =>
    ['yes', 'y'].includes(normalise(typed))
      ? game.playAgain(sitting)
      : { lines: ['Thanks for playing!'], question: null, scores };
  return {
    lines: ['', game.showWord(round), ending, `Score: ${game.scoreOf(round)}`],
    question: { prompt: 'Play again? (yes/no) ', answer },
    scores,
  };
}

function askForLetter(game: RoundGame, sitting: Sitting, round: Round): Step {
  const ending = endingOf(round);
  if (ending) return askToPlayAgain(game, sitting, round, ending);
  const answer = (typed: string): Step => {
    const move = guessLetter(round, typed);
    const next = askForLetter(game, updateRound(sitting, move.round), move.round);
    return saying([replyTo(move.outcome, move.guess)], next);
  };
  return {
    lines: [
      '',
      game.showWord(round),
      `Guessed: ${listOrNone(round.guessedLetters.toSorted())}`,
      `${game.livesLabel}: ${missesLeft(round)}`,
    ],
    question: { prompt: LETTER_PROMPT, answer },
    scores: sittingScores(game, sitting),
  };
}

export function playRound(game: RoundGame, sitting: Sitting, round: Round): Step {
  return askForLetter(game, addRound(sitting, round), round);
}
