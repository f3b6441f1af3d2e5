// Goes from lesson to lesson without leaving the page, so that Python and the editor stay ready.
import { href } from '../../site/links.ts';
import { showPane } from './panes.ts';
import { unmountAll } from './roots.ts';
import { LESSON_OPENED, shown } from './shown-lesson.ts';

const LESSONS = location.origin + href('lessons/');
const DESCRIBING = 'head > :is(title, meta[name="description"], style)';

const all = (page: Document, selector: string): Element[] => [...page.querySelectorAll(selector)];

/** False once the course has been published again, and for a lesson with a script of its own. */
function canTakePlace(next: Document): boolean {
  const running = all(document, 'script').map(({ outerHTML }) => outerHTML);
  return (
    next.querySelector('.workbench-place') !== null &&
    next.querySelector('main script[type="module"]') === null &&
    all(next, 'script').every(({ outerHTML }) => running.includes(outerHTML))
  );
}

/** Takes down the lesson that is showing, and returns what is left of it. */
function closeLesson(): HTMLElement {
  const main = document.querySelector('main') as HTMLElement;
  main.inert = true;
  unmountAll();
  return main;
}

async function turnTo(lesson: string): Promise<void> {
  closeLesson();
  // By its whole name, under which the offline copy has it.
  const response = await fetch(`${lesson}index.html`);
  const next = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (shown.path !== lesson) return;
  if (!canTakePlace(next)) throw new Error('The lesson needs a page of its own.');
  for (const element of all(document, DESCRIBING)) element.remove();
  document.head.append(...all(next, DESCRIBING));
  document.body.className = next.body.className;
  closeLesson().replaceWith(...all(next, 'main'));
  showPane('lesson');
  // Astro takes down the old islands when it hears this.
  document.dispatchEvent(new Event('astro:after-swap'));
  dispatchEvent(new Event(LESSON_OPENED));
}

function onNavigate(event: NavigateEvent): void {
  const { origin, pathname } = new URL(event.destination.url);
  const isLesson = /^[^/]+\/$/.test((origin + pathname).replace(LESSONS, ''));
  if (!event.canIntercept || !isLesson || pathname === shown.path) return;
  // Work that could not be saved gets the browser's own question, which needs a real departure.
  if (!dispatchEvent(new Event('beforeunload', { cancelable: true }))) return;
  shown.path = pathname;
  event.intercept({
    handler: () =>
      turnTo(pathname).catch(() => {
        // An ordinary load shows the lesson, or the browser's own account of why it cannot.
        if (!event.signal.aborted) location.reload();
      }),
  });
}

if ('navigation' in window) navigation.addEventListener('navigate', onNavigate);
