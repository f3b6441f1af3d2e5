import { REVEAL_BLANK } from '../../../engine/reveal.ts';
import type { Look } from './look.ts';

export const REVEAL_LOOK: Look = {
  attempts: 6,
  blank: REVEAL_BLANK,
  drawing: 'balloons',
  unit: ['miss', 'misses'],
};
