import { loadPyodide } from 'pyodide';
import type { FileSystem } from '../interpreter/emscripten.ts';
import { PYODIDE_FOLDER } from './build-stock.ts';

/** A static host offers gzip at best, and xz is a quarter smaller. Node has no xz, but Python does. */
export async function packAsXz(bytes: Uint8Array): Promise<Uint8Array> {
  const pyodide = await loadPyodide({ indexURL: PYODIDE_FOLDER });
  const files = pyodide.FS as FileSystem;
  files.writeFile('/tmp/file', bytes);
  // A checksum would add a tenth to the unpacking, and a file that is cut short fails without one.
  pyodide.runPython(`
import lzma, pathlib
file = pathlib.Path('/tmp/file')
file.write_bytes(lzma.compress(file.read_bytes(), check=lzma.CHECK_NONE))`);
  return files.readFile('/tmp/file');
}
