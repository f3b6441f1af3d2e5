import { readNumber } from '../engine/numbers.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { SharedList } from '../words/share-link.ts';
import { storageKey } from './links.ts';

// A word link's words follow the student from page to page, in this tab only: computers are shared.
const KEY = 'v1:word-link';

/** The address that leaves a link's words. */
export const OWN_WORDS = '?words=course';

function keepLink(fragment: string): void {
  try {
    sessionStorage.setItem(storageKey(KEY), fragment);
  } catch {
    // The words then last for this page alone.
  }
}

/** What follows the `#` of the link in use, or '' for the course's own words. */
export function linkInUse(): string {
  if (location.hash.startsWith('#words')) return location.hash.slice(1);
  if (location.search === OWN_WORDS) {
    history.replaceState(null, '', location.pathname);
    keepLink('');
  }
  try {
    return sessionStorage.getItem(storageKey(KEY)) ?? '';
  } catch {
    return '';
  }
}

/** What the page's address asks a game to play. */
export interface GameSource {
  readonly words: readonly string[];
  /** Null unless the words came in a link. */
  readonly theme: string | null;
  readonly seed: number | null;
  /** Keeps the saved games of each link and each seed apart. */
  readonly saveName: string;
  /** What was wrong with the address. The game goes ahead without that part. */
  readonly problems: readonly string[];
}

async function listInLink(problems: string[]): Promise<(SharedList & { id: string }) | null> {
  const fragment = linkInUse();
  if (!fragment) return null;
  const { readShareFragment } = await import('../words/share-link.ts');
  const link = readShareFragment(fragment);
  keepLink(link.kind === 'list' ? fragment : '');
  if (link.kind === 'list') return { ...link.list, id: link.id };
  problems.push(`${link.message} For now, you can play with the course’s own words.`);
  return null;
}

function seedInAddress(problems: string[]): number | null {
  const typed = new URLSearchParams(location.search).get('seed');
  if (typed === null) return null;
  const answer = readNumber(typed, { min: 0, max: MAX_SEED });
  if (answer.outcome === 'accepted') return answer.value;
  problems.push(`A seed is a whole number from 0 to ${MAX_SEED}, so this game has a random one.`);
  return null;
}

export async function loadGameSource(
  courseWords: () => Promise<readonly string[]>,
): Promise<GameSource> {
  const problems: string[] = [];
  const seed = seedInAddress(problems);
  const shared = await listInLink(problems);
  return {
    words: shared?.words ?? (await courseWords()),
    theme: shared?.theme ?? null,
    seed,
    saveName: `${shared?.id ?? 'course'}:${seed ?? 'random'}`,
    problems,
  };
}
