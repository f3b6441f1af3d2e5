// A word link's words follow the student from page to page, in this tab only: computers are shared.
import { storageKey } from './links.ts';

const KEY = storageKey('v1:word-link');

/** The address that leaves a link's words. */
export const OWN_WORDS = '?words=course';

export function keepLink(fragment: string): void {
  try {
    sessionStorage.setItem(KEY, fragment);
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
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}
