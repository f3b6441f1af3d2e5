// Which files a program uses, going by its text alone, since it may not even compile.
import { folderOf, isProgram, stemOf } from './paths.ts';
import type { OwnFile } from './submission.ts';

export type FilesByName = ReadonlyMap<string, OwnFile>;

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,500}|[^#;\n]+)/gm;
// One student's random.py must not become a module of everyone else in the folder.
const STANDARD = /^(random|string|time|os|sys|math|re|json|csv|turtle)\.py$/;

/** The files that these imports would load, from the entry's folder or the importer's own. */
function importedNames({ name, text = '' }: OwnFile, root: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, from, list = '']) => {
    const names = list.split(',').map((item) => /[\w.]+/.exec(item)?.[0] ?? '');
    const modules = from ? [from, ...names.map((item) => `${from}.${item}`)] : names;
    return modules.flatMap((module) => {
      const folder = module.startsWith('.') ? folderOf(name) : root;
      const parts = module.split('.').filter(Boolean);
      const paths = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
      const files = paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
      return files.filter((file) => !STANDARD.test(file)).map((file) => folder + file);
    });
  });
}

/** The modules that a program imports, and those that they import. */
export function modulesUsedBy(entry: OwnFile, files: FilesByName): OwnFile[] {
  const used = new Set([entry]);
  for (const file of used) {
    for (const name of importedNames(file, folderOf(entry.name))) {
      const module = files.get(name);
      if (module && name !== entry.name) used.add(module);
    }
  }
  return [...used].slice(1);
}

/** The data files in and under the entry's folder whose own name, or folder's, is in the code. */
export function dataNamedBy(entry: OwnFile, code: string, files: readonly OwnFile[]): OwnFile[] {
  const root = folderOf(entry.name);
  const isQuoted = (word = ''): boolean => code.includes(`'${word}'`) || code.includes(`"${word}"`);
  return files.filter(({ name, text }) => {
    if (text === undefined || isProgram(name) || !name.startsWith(root)) return false;
    const [first = '', ...rest] = name.slice(root.length).split('/');
    if (rest.length > 0)
      return code.includes(`${first}/`) || code.includes(`${first}\\`) || isQuoted(first);
    return (first.includes('.') && code.includes(first)) || isQuoted(stemOf(first));
  });
}

export function codeIn(files: readonly OwnFile[]): string {
  return files.map(({ text = '' }) => text).join('\n');
}
