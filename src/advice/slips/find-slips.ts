import { splitLines, type Line } from '../../syntax/lines.ts';
import { readLines, treeOf } from '../../syntax/parse.ts';
import type { Draft } from '../../syntax/reader.ts';
import { flowSlips } from './flow.ts';
import { indentSlips } from './indents.ts';
import { nameSlips, readNames } from './names.ts';
import type { Found, Slip } from './slip.ts';
import { syntaxSlip } from './syntax.ts';
import { valueSlips } from './values.ts';

/** In characters. A longer file is not read, so that typing in it stays quick. */
const LONGEST_SOURCE = 100_000;
const NOTEBOOK_NAMES = ['display', 'get_ipython', 'In', 'Out', '_'];

/** Cuts the file above each top-level definition, so that an error spoils only its own section. */
function sectionsOf(lines: readonly Line[]): Line[][] {
  const sections: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const isDecorated = lines[index - 1]?.tokens[0].text === '@';
    const starts =
      !line.margin &&
      line.tokens[3]?.text !== 'self' &&
      /^(def|class|@)$/.test(line.tokens[0].text) &&
      !isDecorated;
    if (starts || index === 0) sections.push([]);
    sections.at(-1)?.push(line);
  }
  return sections;
}

function toSlip([kind, at, names = [], edit]: Found, source: string): Slip {
  const lineAt = (offset: number): number => source.slice(0, offset).split('\n').length;
  const startOf = (offset: number): number => source.slice(0, offset).lastIndexOf('\n') + 1;
  const endOf = (offset: number): number => source.indexOf('\n', offset);
  const start = startOf(at.from);
  const to = Math.min(at.to, endOf(at.from)) - start;
  const slip = { kind, line: lineAt(at.from), from: at.from - start, to, names };
  if (!edit) return slip;
  const [span, text] = edit;
  const before = source.slice(startOf(span.from), span.from);
  const after = source.slice(span.to, endOf(span.to));
  const removed = (before + source.slice(span.from, span.to) + after).split('\n');
  const added = (before + text + after).split('\n');
  return { ...slip, cure: { line: lineAt(span.from), removed, added } };
}

/**
 * The slips in one file of Python, from the top down. `needed` names the functions whose results
 * are known to be wanted. Only those are called stubs, because a starter has stubs for later lessons.
 */
export function findSlips(text: string, needed: readonly string[] = []): Slip[] {
  if (text.length > LONGEST_SOURCE) return [];
  const source = `${text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')}\n`;
  const isNotebook = /^# %% cell \d/.test(source);
  const unread = new Set(isNotebook ? NOTEBOOK_NAMES : []);
  const found: Found[] = [];
  const readable: Draft[] = [];

  for (const lines of sectionsOf(splitLines(source))) {
    const { statements, errors } = readLines(lines, source);
    const broken = new Map<Line, Found>();
    for (const line of lines) {
      const slip = syntaxSlip(line, errors.get(line), source);
      if (slip) broken.set(line, slip);
    }
    const slips = [...broken.values(), ...indentSlips(lines, broken, source)];
    found.push(...slips);
    const code = source.slice(lines[0]?.from, lines.at(-1)?.to);
    if (slips.length === 0) readable.push(...statements);
    else for (const [word] of code.matchAll(/\p{XID_Continue}+/gu)) unread.add(word);
  }

  const nodes = treeOf(readable, source);
  const names = readNames(nodes);
  return [
    ...found,
    ...nameSlips(names, source, unread),
    ...flowSlips(nodes, names, source, needed),
    ...valueSlips(nodes, names, isNotebook),
  ]
    .sort((one, other) => one[1].from - other[1].from)
    .map((each) => toSlip(each, source));
}
