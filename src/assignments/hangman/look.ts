import { wordGameLook } from '../look.ts';

export const LOOK = wordGameLook([
  /hangman|ahorcado|pendu|galgen/i,
  /choose_word/,
  /display_word/,
  /attempts|lives|tries/i,
  // A list of words in the code, where Reveal reads a file.
  /[[({]\s*(['"]\p{L}{3,20}['"],\s*){3}/u,
  // No number is asked for.
  /^(?![^]*\bint\()/,
]);
