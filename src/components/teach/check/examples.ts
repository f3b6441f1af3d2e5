// Not in a .tsx file: Vite's dev server takes the JSX of one that has a glob for React's.
import type { HandedInFile } from '../../../marking/submission.ts';
import { handedIn } from '../../common/handed-in.ts';

const EXAMPLE_FILES = import.meta.glob<string>('../../../content/assignments/*/*.py', {
  query: '?raw',
  import: 'default',
});
export const EXAMPLES = {
  'house-rules': 'Hangman with house rules',
  'guess-the-number': 'Guess the number',
};

export function exampleFiles(folder: string): Promise<HandedInFile[]> {
  const own = Object.entries(EXAMPLE_FILES).filter(([path]) => path.includes(`/${folder}/`));
  return Promise.all(
    own.map(async ([path, load]) =>
      handedIn(new File([await load()], path), path.replace(/.*\//, '')),
    ),
  );
}
