import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS, type Course } from './settings.ts';

/** The course to build. */
export function loadCourse(): Course {
  const words = readFileSync('src/data/lowerwords.txt', 'utf8').trim().split(/\s+/);
  return { settings: DEFAULT_SETTINGS, words };
}
