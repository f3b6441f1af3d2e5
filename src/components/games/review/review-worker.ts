// On a long list the solver takes long enough to freeze a page, so it works here.
import { reviewRound } from '../../../engine/review.ts';
import type { Round } from '../../../engine/round.ts';

addEventListener('message', ({ data }: MessageEvent<{ rounds: Round[]; wordFile: string }>) => {
  const words = data.wordFile.split('\n');
  postMessage(data.rounds.map((round) => reviewRound(round, words)));
});
