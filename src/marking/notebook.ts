// Writes a notebook out as Python in which every line keeps its number within its cell.
import { cellHeading } from '../python/place.ts';
import { splitLines } from '../syntax/lines.ts';
import { parse } from '../syntax/parse.ts';

interface Cell {
  readonly cell_type: string;
  readonly source?: string | readonly string[];
  readonly execution_count?: number | null;
}

/** The magics that students type without their `%`. */
const BARE_MAGIC =
  /^(cat|cd|clear|conda|cp|env|history|load_ext|ls|matplotlib|mkdir|mv|pip|pwd|reset|rm|run|time|whos?)(?:$|[ \t]+[^\s=,].*$)/;
const WRITES_FILE = /^%%(?:write)?file\s+(-a\s+|--append\s+)?["']?(?:\.\/)?([^"'\n]+?)["']?\s*$/;
const OTHER_LANGUAGE = /^%%(?!time|capture|python)/;
const RUNS_FILE = /^(?:%run(?: -\w)*|!\s*python3?)\s+["']?([^"'\n]+?\.py)\b/m;

/** Whether a line after this code would be part of a string, a bracket or the line above. */
function isUnfinished(code: string): boolean {
  const flaw = splitLines(code).at(-1)?.flaw;
  const isOpen = flaw?.kind === 'open-bracket' || /^("""|''')$/.test(flaw?.at.text ?? '');
  return isOpen || code.endsWith('\\\n');
}

/** Jupyter's own lines become comments. A drawing or a long sum may start a line with ! or % too. */
function withoutMagics(code: string): string {
  let sinceMagic = '';
  const lines = code.split('\n').map((line) => {
    const [, indent, magic] = /^([ \t]*)([%!].*)/.exec(line) ?? [];
    if (!magic || isUnfinished(sinceMagic)) {
      sinceMagic += `${line}\n`;
      return line;
    }
    sinceMagic = '';
    if (/^%time\s+\S/.test(magic)) return indent + magic.replace(/^%time\s+/, '');
    // An indented one may be all that its block holds.
    return `${indent}${indent ? 'pass  ' : ''}# ${magic}`;
  });
  return lines.join('\n');
}

/** The first line's indent is taken off every line that has it. */
function dedented(code: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? '';
  return code.replace(new RegExp(`^${indent}`, 'gm'), '');
}

/** The names that the code may have given a value. */
function namesIn(code: string): Set<string> {
  const names = parse(code).filter(
    ({ kind, parent, after }) =>
      kind === 'VariableName' &&
      parent?.kind !== 'CallExpression' &&
      after?.kind !== '.' &&
      after?.kind !== 'Subscript',
  );
  return new Set(names.map(({ text }) => text));
}

/** `above` is the code of the cells before this one. */
function translate(cell: string, above: readonly string[]): { code: string; remark?: string } {
  const commented = (text: string): string => text.replace(/^/gm, '# ');
  const bare = BARE_MAGIC.exec(cell.trim())?.[1];
  const code = bare && !namesIn(above.join('')).has(bare) ? cell.replace(bare, '%$&') : cell;
  const [firstLine = ''] = code.trimStart().split('\n', 1);
  const [, isAdded, written] = WRITES_FILE.exec(firstLine) ?? [];
  if (written) {
    // A module stays Python, so that its faults are found and mended in the cell.
    return {
      code: written.endsWith('.py')
        ? code.replace('%%', '# %%')
        : code.replace(/%%[^]*/, commented),
      remark: `${isAdded ? 'extends' : 'writes'} ${written}`,
    };
  }
  if (OTHER_LANGUAGE.test(firstLine)) return { code: commented(code) };
  const started = RUNS_FILE.exec(code)?.[1];
  return { code: withoutMagics(code), remark: started && `runs ${started}` };
}

/** The code cells in order, as one Python file. Null when the text is not a notebook. */
export function codeOfNotebook(text: string): string | null {
  try {
    const { cells } = JSON.parse(text) as { cells: readonly Cell[] };
    if (!cells.every(({ cell_type }) => /^(code|markdown|raw)$/.test(cell_type))) return null;
    // Clearing a notebook's output clears every count, and then a missing one means nothing.
    const hasCounts = cells.some(({ execution_count }) => execution_count);
    const codes: string[] = [];
    for (const [index, { cell_type, source = '', execution_count }] of cells.entries()) {
      const cell = [source].flat().join('').replace(/\r\n?/g, '\n').trimEnd();
      if (cell_type !== 'code' || cell === '') continue;
      const { code, remark } = translate(dedented(cell), codes);
      const remarks = [remark, hasCounts && !execution_count && 'never run'];
      const heading = cellHeading(
        index + 1,
        remarks.filter((each) => typeof each === 'string'),
      );
      codes.push(`${heading}\n${code}\n`);
    }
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
