import { randomInt } from 'node:crypto';
import { parse } from 'node:path';
import { hangmanDialogue } from '../dialogue/hangman-dialogue.ts';
import { revealDialogue } from '../dialogue/reveal-dialogue.ts';
import type { Step } from '../dialogue/step.ts';
import { suppliesDialogue } from '../dialogue/supplies-dialogue.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Course } from '../settings/settings.ts';
import {
  EXIT,
  numberOption,
  quoted,
  readArguments,
  refuseExtra,
  UsageError,
  type ExitStatus,
} from './arguments.ts';
import { converse } from './converse.ts';
import { wordsToPlay } from './words.ts';

const GAMES = new Map<string, (course: Course, seed: number) => Step>([
  ['hangman', ({ settings, words }, seed) => hangmanDialogue(settings.hangman, words, seed)],
  ['reveal', ({ settings, words }, seed) => revealDialogue(settings.reveal, words, seed)],
  ['supplies', ({ settings }, seed) => suppliesDialogue(settings.supplies, seed)],
]);

export function randomSeed(): number {
  return randomInt(MAX_SEED + 1);
}

/** The course's theme would be a false hint for other words, so the file's name stands in. */
function withWordFile({ settings }: Course, path: string): Course {
  const words = wordsToPlay(path);
  return { words, settings: { ...settings, supplies: { theme: parse(path).name, bank: words } } };
}

export async function play(args: string[], getCourse: () => Course): Promise<ExitStatus> {
  const { values, positionals } = readArguments(args, {
    words: { type: 'string' },
    seed: { type: 'string' },
  });
  const [name, ...extra] = positionals;
  const openGame = GAMES.get(name ?? '');
  if (!openGame) throw new UsageError(name ? `There is no game ${quoted(name)}.` : 'Name a game.');
  refuseExtra(extra);

  const seeds = { min: 0, max: MAX_SEED };
  const seed = values.seed ? numberOption('--seed', values.seed, seeds) : randomSeed();
  const course = values.words ? withWordFile(getCourse(), values.words) : getCourse();
  await converse(openGame(course, seed));
  return EXIT.done;
}
