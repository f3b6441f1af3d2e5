// The public `hangman-notebook/engine` module. Every name here is a promise to other programs.
export { chooseWord } from './choose.ts';
export { dealHangman, hangmanScore } from './hangman.ts';
export { alphabetOf, countLetter, type Refusal } from './letters.ts';
export {
  currentTurn,
  isMatchOver,
  leaderOf,
  matchTotals,
  passTurn,
  resultsOf,
  startMatch,
  updateTurn,
  type Match,
  type Player,
  type TurnResult,
} from './match.ts';
export { seededRandom, type Random } from './random.ts';
export { dealReveal, revealScore, wordsOfLength, type RevealChoice } from './reveal.ts';
export {
  displayWord,
  guessLetter,
  missesLeft,
  startRound,
  statusOf,
  type Move,
  type Outcome,
  type Round,
  type Status,
} from './round.ts';
export { addRound, startSitting, updateRound, type Sitting } from './sitting.ts';
export {
  mayGuessWord,
  tryLetter,
  tryWord,
  turnScore,
  turnStatus,
  wordGuessesLeft,
  type Turn,
  type TurnMove,
  type WordOutcome,
} from './turn.ts';
