import type { JSX } from 'preact';
import { href } from '../../site/links.ts';

export function PythonCredit(): JSX.Element {
  return (
    <p class="muted">
      Real Python runs here, through <a href={href('python/LICENSES.txt')}>Pyodide (licence)</a>.
    </p>
  );
}
