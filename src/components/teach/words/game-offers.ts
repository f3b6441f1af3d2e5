import { TWO_PLAYERS } from '../../../dialogue/supplies-wording.ts';
import { count } from '../../../dialogue/wording.ts';
import { lengthOf } from '../../../engine/letters.ts';
import { FEWEST_BANK_WORDS, roundsFor } from '../../../engine/match.ts';
import type { Range } from '../../../engine/numbers.ts';
import { playableLengths } from '../../../engine/reveal.ts';

export interface GameOffer {
  /** The game's folder under play/. */
  readonly game: string;
  readonly name: string;
  readonly isPlayable: boolean;
  /** How the list suits the game. */
  readonly remark: string;
}

type Fit = Pick<GameOffer, 'isPlayable' | 'remark'>;

function revealFit(words: readonly string[], wordLength: Range): Fit {
  const lengths = playableLengths(words, wordLength);
  const used = words.filter((word) => lengths.includes(lengthOf(word))).length;
  const range = `${wordLength.min} to ${wordLength.max} letters`;
  if (used === 0) return { isPlayable: false, remark: `Needs a word of ${range}.` };
  const some = `Uses only the words of ${range}: ${used} of your ${words.length}.`;
  return { isPlayable: true, remark: used < words.length ? some : 'Players pick a word length.' };
}

function suppliesFit(words: readonly string[]): Fit {
  if (words.length < FEWEST_BANK_WORDS) {
    return { isPlayable: false, remark: `Needs at least ${FEWEST_BANK_WORDS} words.` };
  }
  const remark = `${count(roundsFor(words.length), 'round')}, with the theme as the only hint.`;
  return { isPlayable: true, remark };
}

export function gameOffers(
  words: readonly string[],
  wordLength: Range,
): [GameOffer, ...GameOffer[]] {
  return [
    { game: 'hangman', name: 'Hangman', isPlayable: true, remark: 'Uses every word.' },
    { game: 'reveal', name: 'Secret Word Reveal', ...revealFit(words, wordLength) },
    { game: 'supplies', name: TWO_PLAYERS, ...suppliesFit(words) },
  ];
}
