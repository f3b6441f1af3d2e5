import { roundsFor } from '../engine/match.ts';
import { repr } from '../python/repr.ts';
import { lostWordScore, type Settings } from '../settings/settings.ts';
import { refuse } from '../words/input-error.ts';

/** A Python list with four words on each line. */
function longList(words: readonly string[]): string {
  const items = words.map((word, index) => `${index % 4 === 0 ? '\n    ' : ' '}${repr(word)},`);
  return `[${items.join('')}\n]`;
}

/** Puts the course's values in place of the `__NAME__` markers in a lesson's Python. */
export function fillSettings(source: string, settings: Settings, path = 'Python'): string {
  const { theme, bank } = settings.supplies;
  const values: Record<string, string | number> = {
    ATTEMPTS: settings.hangman.attempts,
    BLANK: settings.hangman.blank,
    SHORTEST: settings.reveal.wordLength.min,
    LONGEST: settings.reveal.wordLength.max,
    FEWEST_MISSES: settings.reveal.misses.min,
    MOST_MISSES: settings.reveal.misses.max,
    THEME: repr(theme),
    BANK: longList(bank),
    LOST_SCORE: lostWordScore(settings),
    ROUNDS: roundsFor(bank.length),
  };
  return source.replaceAll(/__([A-Z][A-Z_]*[A-Z])__/g, (marker: string, name: string): string => {
    const value = values[name];
    if (value === undefined) {
      const allowed = Object.keys(values).map((known) => `__${known}__`);
      refuse(path, marker, allowed.join(', '));
    }
    return String(value);
  });
}
