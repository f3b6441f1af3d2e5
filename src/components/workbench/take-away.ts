import { selectAll } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { sourceOf } from '../../python/program.ts';
import type { Program } from '../../python/protocol.ts';
import { downloadFile } from '../../site/download.ts';

/** One file as it is, and several as a zip. A notebook's cells have become plain Python. */
export async function downloadProgram(program: Program): Promise<void> {
  const asPython = (name: string): string => name.replace(/\.ipynb$/i, '.py');
  const entry = asPython(program.entry);
  const files = Object.entries(program.files);
  if (files.length === 1) return downloadFile(entry, sourceOf(program), 'text/x-python');
  const { strToU8, zipSync } = await import('fflate');
  const zip = zipSync(
    Object.fromEntries(files.map(([name, text]) => [asPython(name), strToU8(text)])),
  );
  downloadFile(entry.replace(/(\.py)?$/i, '.zip'), zip, 'application/zip');
}

/** Copies the file that is in the editor. Where the clipboard is blocked, selects it and gives false. */
export async function copyCode(workbench: HTMLElement): Promise<boolean> {
  const editor = EditorView.findFromDOM(workbench);
  if (!editor) return false;
  try {
    await navigator.clipboard.writeText(editor.state.doc.toString());
    return true;
  } catch {
    editor.focus();
    selectAll(editor);
    return false;
  }
}
