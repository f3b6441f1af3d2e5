import { wordGameLook } from '../look.ts';

export const LOOK = wordGameLook([
  /lowerwords/i,
  /word.reveal/i,
  /\bint\(/,
  /\blen\(.{1,30}\) *[=!]= *[a-z]|by_len/i,
  /\bsort(ed)?\(/,
  /\b10 *\+|\+ *10\b|score|points/i,
]);
