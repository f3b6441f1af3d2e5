/** The saved file that the core lessons grow. Each later lesson saves under its own slug. */
export const LESSONS_FILE = 'hangman';

/** The saved file of the My game page. */
export const MY_GAME_FILE = 'my-game';

/** What a saved file is called in tracebacks and downloads. */
export function pythonFileName(name: string): string {
  return `${name === MY_GAME_FILE ? LESSONS_FILE : name.replaceAll('-', '_')}.py`;
}
