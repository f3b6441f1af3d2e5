import { readFileSync } from 'node:fs';

const FONTS = ['atkinson-hyperlegible-next', 'source-code-pro'];

export function GET(): Response {
  const licences = FONTS.map(
    (font) =>
      `${font}\n\n${readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`, 'utf8')}`,
  );
  return new Response(licences.join('\n\n'));
}
