const CLUTTER = new Set([
  '__macosx',
  '.ds_store',
  'thumbs.db',
  'desktop.ini',
  '__pycache__',
  '.ipynb_checkpoints',
  '.git',
  '.idea',
  '.vscode',
  '.venv',
  'venv',
  'site-packages',
  'node_modules',
]);

/** Whether a system or an editor, and not a student, made the file or folder of this name. */
export function isClutter(name: string): boolean {
  return name.startsWith('._') || CLUTTER.has(name.toLowerCase());
}

/** The folders and then the name. An empty folder's path ends in a slash, so its name is ''. */
export function partsOf(path: string): string[] {
  return path.split(/[\\/]+/);
}

export function nameOf(path: string): string {
  return partsOf(path).at(-1) ?? '';
}

/** Ends in a slash, unless it is empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.length - nameOf(path).length);
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)(\.py)?\.\w+$/i, '');
}

export function isProgram(path: string): boolean {
  return /\.(pyw?|ipynb|progress)$/i.test(path);
}

/** The ending that a progress file is given, where it is what is to be marked. */
export function isProgress(path: string): boolean {
  return path.endsWith('.progress');
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** The kinds of file that a program may open for its words, its drawings or its scores. */
export function isData(path: string): boolean {
  return /^[^.]+$|\.(te?xt|[ct]sv|json|data?|li?st|dic|art|words|ini|cfg|toml|ya?ml|xml)$/i.test(
    nameOf(path),
  );
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isWorkbook(path: string): boolean {
  return /\.(xls[xmb]?|ods|numbers)$/i.test(path);
}
