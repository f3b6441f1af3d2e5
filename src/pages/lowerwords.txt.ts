import { words } from '../course/course.ts';

export function GET(): Response {
  return new Response(`${words.join('\n')}\n`);
}
