// For pages and layouts, at build time: importing this from an island would publish the answers.
import { fillSettings } from './fill-settings.ts';
import { settings } from './course.ts';

const FILES = import.meta.glob<string>('../content/lessons/*/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A Python file from a lesson's folder, with the course's settings filled in. */
export function lessonPython(slug: string, fileName: string): string {
  const wanted = `${slug}/${fileName}`;
  const found = Object.entries(FILES).find(([path]) => path.replace(/^.*?\/\d+-/, '') === wanted);
  if (!found) throw new Error(`The lesson "${slug}" has no file named ${fileName}.`);
  return fillSettings(found[1], settings);
}
