// Loaded by OfflineButton.astro once it is pressed or the course is saved.
import { network } from '../../python/browser/patient-fetch.ts';
import { href } from '../links.ts';
import { SERVICE_WORKER } from './file-list.ts';
import { SavedCourse, WrongFile } from './saved-course.ts';

const SAYS = {
  saving: 'Saving. Keep this page open.',
  stalled: 'The download has stalled. Trying again…',
  saved: 'Saved for offline',
  old: 'Your offline copy is older than this course. If this device is short of room, free some or remove the copy.',
  removed: 'The offline copy is removed. Your work is still here.',
  unable:
    'This browser does not allow it here. Open the course in a tab of its own, over https, and not in a private window.',
  full: 'There is not enough room on this device. Free some space, and try again.',
  wrong:
    'The network sent the wrong files. Sign in to it if it asks, or try again in a few minutes.',
  failed:
    'The download did not finish. Check your connection, and try again: it goes on from here.',
};

const course = new SavedCourse(location.origin + href(''));
const button = document.querySelector('#offline button') as HTMLButtonElement;
const status = document.querySelector('#offline [role=status]') as HTMLElement;
const oldNotice = Object.assign(document.createElement('p'), {
  className: 'notice screen-only',
  innerHTML:
    'The copy that you saved for offline is out of date. <a href="#offline">What to do</a>',
});
/** Kept here, because the page's text may have been translated. */
let said = '';

function say(message: string): void {
  status.textContent = said = message;
}

function show(message: string, isSaved: boolean): void {
  say(message);
  button.textContent = isSaved ? 'Remove the offline copy' : 'Save for offline';
  button.ariaDisabled = null;
  // The second click of a double click would undo the first.
  button.onclick = ({ detail }) => void (detail < 2 && (isSaved ? remove() : save()));
}

async function ownWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(course.base);
  return found?.scope === course.base ? found : undefined;
}

async function remove(): Promise<void> {
  await (await ownWorker())?.unregister();
  for (const name of await course.copies()) await caches.delete(name);
  oldNotice.remove();
  show(SAYS.removed, false);
}

async function isAllowed(): Promise<boolean> {
  try {
    await Promise.all([ownWorker(), course.copies()]);
    return true;
  } catch {
    return false;
  }
}

async function download(bar: HTMLProgressElement): Promise<void> {
  const list = await course.published();
  bar.max = list.files.reduce((sum, { size }) => sum + size, 0);
  await course.save(list, (count) => {
    bar.value += count;
    if (said === SAYS.stalled) say(SAYS.saving);
  });
  const { installing } = await navigator.serviceWorker.register(course.base + SERVICE_WORKER);
  while (installing && installing.state !== 'activated') {
    if (installing.state === 'redundant') throw new Error('The worker did not start.');
    await new Promise((resolve) => (installing.onstatechange = resolve));
  }
}

function explain(error: unknown): string {
  if (error instanceof WrongFile || error instanceof SyntaxError) return SAYS.wrong;
  const { name } = error as Error;
  if (name === 'QuotaExceededError') return SAYS.full;
  return name === 'SecurityError' || name === 'NotSupportedError' ? SAYS.unable : SAYS.failed;
}

export async function save(): Promise<void> {
  if (button.ariaDisabled) return;
  button.ariaDisabled = 'true';
  if (!(await isAllowed())) return show(SAYS.unable, false);
  const bar = Object.assign(document.createElement('progress'), { ariaLabel: 'Saved so far' });
  status.before(bar);
  say(SAYS.saving);
  try {
    await download(bar);
    show(SAYS.saved, true);
  } catch (error) {
    show(explain(error), false);
  }
  bar.remove();
}

export async function showIfSaved(): Promise<void> {
  const copies = await course.wholeCopies();
  if (copies.length === 0 || !(await ownWorker())) return;
  show(SAYS.saved, true);
  const list = await course.published().catch(() => undefined);
  const isOld = list && !copies.includes(course.nameOf(list));
  if (!isOld || said !== SAYS.saved) return;
  show(SAYS.old, true);
  // The button is at the foot of the page, where nobody would look.
  document.querySelector('main')?.before(oldNotice);
}

network.addEventListener('stall', () => {
  if (said === SAYS.saving) say(SAYS.stalled);
});
