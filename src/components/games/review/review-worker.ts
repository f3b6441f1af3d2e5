// On a long list the solver takes long enough to freeze a page, so it works here.
import { reviewRound } from '../../../engine/review.ts';
import type { Round } from '../../../engine/round.ts';

addEventListener('message', ({ data }: MessageEvent<{ round: Round; wordFile: string }>) => {
  postMessage(reviewRound(data.round, data.wordFile.split('\n')));
});
