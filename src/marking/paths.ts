const CLUTTER = new Set([
  '__macosx',
  '.ds_store',
  'thumbs.db',
  'desktop.ini',
  '__pycache__',
  '__init__.py',
  '.ipynb_checkpoints',
  '.git',
  '.idea',
  '.vscode',
  '.venv',
  'venv',
  'site-packages',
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

export function isProgram(path: string): boolean {
  return /\.pyw?$/i.test(path);
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}
