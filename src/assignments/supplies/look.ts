import { wordGameLook } from '../look.ts';

export const LOOK = wordGameLook([
  /school|supplies|pencil|eraser/i,
  /player.?[12{]|\bplayers\b|\[player\]/i,
  /matplotlib|['"][#*=█]['"] *\*/,
  /\.count\(/,
  /shuffle|\.sample\(/,
  /\b26\b/,
  /totals?\b/i,
]);
