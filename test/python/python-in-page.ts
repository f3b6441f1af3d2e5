import { bundle } from '../../scripts/python-assets.ts';
import { programOf } from '../../src/python/program.ts';

/** A script that gives any page a global `python`, with no exercise in the way. */
export async function pythonInPage(assetsUrl: string) {
  const code = await bundle('src/python/browser/browser-python.ts');
  const address = JSON.stringify(`data:text/javascript,${encodeURIComponent(code)}`);
  return `import(${address}).then((module) => {
    globalThis.python = module.createBrowserPython(${JSON.stringify(assetsUrl)});
  })`;
}

/** A script whose value is the result of running this program on that `python`. */
export function runInPage(source: string, lines: string[] = []) {
  return `python.run([${JSON.stringify({ program: programOf('hangman.py', source), lines, seed: 1 })}]).then(([result]) => result)`;
}
