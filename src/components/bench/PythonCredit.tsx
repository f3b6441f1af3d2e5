import type { JSX } from 'preact';
import { href } from '../../site/links.ts';

export function PythonCredit(): JSX.Element {
  return (
    <p class="muted">
      This is real Python, running in your browser through{' '}
      <a href={href('python/LICENSES.txt')}>Pyodide (licence)</a>.
    </p>
  );
}
