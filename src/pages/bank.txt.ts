import { settings } from '../course/course.ts';

export function GET(): Response {
  return new Response(`${settings.supplies.bank.join('\n')}\n`);
}
