/** The saved file that the core lessons grow. */
const LESSONS_FILE = 'hangman';

const MY_GAME_FILE = 'my-game';

/** Where My game keeps its own copy of a game that the lessons save under this name. */
export function myGameFile(game: string): string {
  return game === LESSONS_FILE ? MY_GAME_FILE : `${MY_GAME_FILE}-${game}`;
}

/** What a saved file is called in tracebacks and downloads. */
export function pythonFileName(name: string): string {
  const game = name === MY_GAME_FILE ? LESSONS_FILE : name.replace(`${MY_GAME_FILE}-`, '');
  return `${game.replaceAll('-', '_')}.py`;
}

/** A saved file as the student knows it. */
export function describeSavedFile(name: string): string {
  const file = pythonFileName(name);
  return name.startsWith(MY_GAME_FILE) ? `${file} in My game` : `${file} in the lessons`;
}
