// At build time. Shiki's "colours" here are class names, which lesson-parts.css ties to the tokens.
import { codeToTokens, type ThemeRegistration } from 'shiki';

export type Language = 'python' | 'typescript';

const SCOPES = {
  keyword: ['keyword', 'storage', 'constant.language'],
  string: ['string'],
  number: ['constant.numeric'],
  function: ['entity.name.function', 'support.function'],
  comment: ['comment'],
  plain: ['keyword.operator', 'storage.type.function.arrow'],
};

const THEME: ThemeRegistration = {
  name: 'notebook',
  fg: 'plain',
  tokenColors: [
    ...Object.entries(SCOPES).map(([foreground, scope]) => ({ scope, settings: { foreground } })),
    { scope: 'keyword.operator.logical.python', settings: { foreground: 'keyword' } },
  ],
};

export interface Token {
  readonly text: string;
  readonly kind: string | null;
}

export async function highlight(code: string, lang: Language): Promise<Token[]> {
  const { tokens } = await codeToTokens(code, { lang, theme: THEME });
  return tokens.flatMap((line, index) => [
    { text: index > 0 ? '\n' : '', kind: null },
    ...line.map(({ content, color = 'plain' }) => ({
      text: content,
      kind: color === 'plain' ? null : color,
    })),
  ]);
}
