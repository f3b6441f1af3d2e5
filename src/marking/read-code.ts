// What a file's code says without being run. The parser is tolerant, since it may not even compile.
import { splitLines } from '../syntax/lines.ts';
import { parse, readLines } from '../syntax/parse.ts';
import { childOf, isFiller, statementsOf, type Node } from '../syntax/tree.ts';
import { folderOf, isProgram, isProgress, stemOf } from './paths.ts';
import type { OwnFile } from './submission.ts';

export type FilesByName = ReadonlyMap<string, OwnFile>;

// One student's random.py must not become a module of everyone else in the folder.
const STANDARD = /^(random|string|time|os|sys|math|re|json|csv|turtle)\.py$/;

function nodesNamed(name: string, file: OwnFile): Node[] {
  return parse(isProgress(file.name) ? '' : (file.text ?? '')).filter(({ kind }) => kind === name);
}

export function isValidPython({ text = '' }: OwnFile): boolean {
  return readLines(splitLines(text), text).errors.size === 0;
}

/** Whether a function holds only `pass` and its docstring, as in a starter. */
export function hasStub(file: OwnFile): boolean {
  return nodesNamed('FunctionDefinition', file).some((definition) =>
    statementsOf(childOf(definition, 'Body')).every(isFiller),
  );
}

/** A file of words or drawings: it gives names to values, and neither asks nor prints. */
export function onlyDefinesValues(file: OwnFile): boolean {
  const { text = '' } = file;
  return !/\b(input|print|import)\b/.test(text) && nodesNamed('AssignStatement', file).length > 0;
}

const imports = new WeakMap<OwnFile, string[]>();

/** The dotted names that a file imports. `from a import b` may mean a or a.b, so it gives both. */
export function importsOf(file: OwnFile): string[] {
  const modules =
    imports.get(file) ??
    nodesNamed('ImportStatement', file).flatMap((statement) => {
      const words = statement.children.map(({ text }) => text);
      const start = words.indexOf('import');
      const from = words.slice(1, start).join('');
      const names = words
        .slice(start + 1)
        .filter((word, at, all) => !['(', ')', 'as'].includes(word) && all[at - 1] !== 'as')
        .join('')
        .split(',');
      return from ? [from, ...names.map((name) => `${from}.${name}`)] : names;
    });
  imports.set(file, modules);
  return modules;
}

/** The files that these imports would load, from the entry's folder or the importer's own. */
function importedNames(file: OwnFile, root: string): string[] {
  return importsOf(file).flatMap((module) => {
    const folder = module.startsWith('.') ? folderOf(file.name) : root;
    const parts = module.split('.').filter(Boolean);
    const paths = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
    const names = paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
    return names.filter((name) => !STANDARD.test(name)).map((name) => folder + name);
  });
}

/** The modules that a program imports, and those that they import. */
export function modulesUsedBy(entry: OwnFile, files: FilesByName): OwnFile[] {
  const used = new Set([entry]);
  for (const file of files.size > 1 ? used : []) {
    for (const name of importedNames(file, folderOf(entry.name))) {
      const module = files.get(name);
      if (module && name !== entry.name) used.add(module);
    }
  }
  return [...used].slice(1);
}

/** In small letters, since Windows and macOS open `words.txt` for `Words.TXT`. */
export function codeIn(files: readonly OwnFile[]): string {
  return files.map(({ text = '' }) => text.toLowerCase()).join('\n');
}

/** The data files in and under the entry's folder whose own name, or folder's, is in the code. */
export function dataNamedBy(entry: OwnFile, code: string, files: readonly OwnFile[]): OwnFile[] {
  const root = folderOf(entry.name);
  const isQuoted = (word = ''): boolean => code.includes(`'${word}'`) || code.includes(`"${word}"`);
  return files.filter(({ name, text }) => {
    if (text === undefined || isProgram(name) || !name.startsWith(root)) return false;
    const [first = '', ...rest] = name.slice(root.length).toLowerCase().split('/');
    if (rest.length > 0)
      return code.includes(`${first}/`) || code.includes(`${first}\\`) || isQuoted(first);
    return (first.includes('.') && code.includes(first)) || isQuoted(stemOf(first));
  });
}
