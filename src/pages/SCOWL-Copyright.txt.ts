import notice from '../data/SCOWL-Copyright.txt?raw';

export function GET(): Response {
  return new Response(notice);
}
