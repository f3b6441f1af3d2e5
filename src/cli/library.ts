// The public `hangman-notebook` module. Every export is a promise to other programs.
import { existsSync } from 'node:fs';
import { revealDialogue } from '../dialogue/reveal-dialogue.ts';
import { isWord, normalise } from '../engine/letters.ts';
import { WORD_FILE } from '../settings/settings.ts';
import { whyUnplayable } from '../words/entries.ts';
import { InputError } from '../words/input-error.ts';
import { quoted } from './arguments.ts';
import { builtCourse } from './built-files.ts';
import { converse } from './converse.ts';
import { randomSeed } from './play.ts';
import { wordsToPlay } from './words.ts';

/**
 * The words in a file, in small letters and each once. Throws when it gives none.
 * `lowerwords.txt` is the course's own list when there is no such file.
 */
export function parseWordsFile(path: string): string[] {
  if (path === WORD_FILE && !existsSync(path)) return [...builtCourse().words];
  return wordsToPlay(path);
}

/** Plays Secret Word Reveal in the terminal until the player stops. */
export async function startSession(words: readonly string[]): Promise<void> {
  if (!Array.isArray(words) || !words.every((word) => typeof word === 'string')) {
    throw new TypeError('startSession takes an array of words, such as parseWordsFile returns.');
  }
  const list = [...new Set(words.map(normalise))];
  const unplayable = list.find((word) => !isWord(word));
  if (unplayable !== undefined) {
    throw new InputError(
      `${quoted(unplayable)} cannot be played: it ${whyUnplayable(unplayable)}.`,
    );
  }
  await converse(revealDialogue(builtCourse().settings.reveal, list, randomSeed()));
}
