import { isLessonDone, LESSON_DONE } from '../../storage/progress.ts';
import { LESSON_OPENED } from './shown-lesson.ts';

/** Keeps the finished lessons ticked. Once one is, it calls back with the first that is not. */
export function tickLessons(onUnderWay?: (next: HTMLAnchorElement) => void): void {
  function tick(): void {
    const links = [...document.querySelectorAll<HTMLAnchorElement>('a[data-lesson]')];
    const toDo = links.filter((link) => !isLessonDone(link.dataset.lesson ?? ''));
    for (const link of links) link.classList.toggle('done', !toDo.includes(link));
    if (toDo[0] && toDo.length < links.length) onUnderWay?.(toDo[0]);
  }

  tick();
  for (const event of [LESSON_DONE, LESSON_OPENED, 'storage', 'pageshow'])
    addEventListener(event, tick);
}
