import { words } from '../site/course.ts';

export function GET(): Response {
  return new Response(`${words.join('\n')}\n`);
}
