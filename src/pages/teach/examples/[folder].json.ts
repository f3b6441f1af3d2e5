import type { APIContext } from 'astro';
import { examplesFor } from '../../../components/teach/check/examples.ts';
import { settings } from '../../../course/course.ts';

const FILES = import.meta.glob<string>('../../../content/assignments/*/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function getStaticPaths(): { params: { folder: string } }[] {
  return examplesFor(settings).map(({ folder }) => ({ params: { folder } }));
}

/** Each file's text, by its name. */
export function GET({ params: { folder } }: APIContext): Response {
  const own = Object.entries(FILES).filter(([path]) => path.includes(`/${folder}/`));
  return Response.json(
    Object.fromEntries(own.map(([path, text]) => [path.replace(/.*\//, ''), text])),
  );
}
