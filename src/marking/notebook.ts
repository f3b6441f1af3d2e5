import { cellHeading } from '../python/place.ts';

interface Cell {
  readonly cell_type: string;
  readonly source?: string | readonly string[];
}

// Strings and brackets are matched too, because a drawing or a long sum may start a line with ! or %.
const TOKEN =
  /^[ \t]*[%!]|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*|\\\n\s*[%!]?|[([{}\])]/gm;
const OTHER_LANGUAGE = /^\s*%%(?!time|capture|writefile|file|python)/;

/** Jupyter's own lines become comments, so that every line keeps its number. */
function withoutMagics(code: string): string {
  if (OTHER_LANGUAGE.test(code)) return code.replace(/^/gm, '# ');
  let depth = 0;
  return code.replace(TOKEN, (token) => {
    if (/^[([{]$/.test(token)) depth += 1;
    if (/^[)\]}]$/.test(token)) depth -= 1;
    if (depth > 0 || !/^[ \t]*[%!]$/.test(token)) return token;
    // An indented one may be all that its block holds.
    return `${token.slice(0, -1)}${token.length > 1 ? 'pass  ' : ''}# ${token.slice(-1)}`;
  });
}

/** The code cells in order, as one Python file. Null when the text is not a notebook. */
export function codeOfNotebook(text: string): string | null {
  try {
    const { cells } = JSON.parse(text) as { cells: readonly Cell[] };
    if (!cells.every(({ cell_type }) => /^(code|markdown|raw)$/.test(cell_type))) return null;
    const codes = cells.flatMap(({ cell_type, source = '' }, index) => {
      const code = [source].flat().join('').replace(/\r\n?/g, '\n').trimEnd();
      if (cell_type !== 'code' || code === '') return [];
      return `${cellHeading(index + 1)}\n${withoutMagics(code)}\n`;
    });
    return codes.join('\n');
  } catch {
    return null;
  }
}

/** A notebook with a code cell for each text. */
export function notebookOf(codes: readonly string[]): string {
  const empty = { cell_type: 'code', metadata: {}, execution_count: null, outputs: [] };
  const cells = codes.map((source) => ({ ...empty, source }));
  return JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells }, null, 1);
}
