import type { HandedInFile } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { href } from '../../../site/links.ts';
import { handedIn } from '../../common/handed-in.ts';

const EXAMPLES = [
  // Its solution is a whole Hangman.
  { folder: 'house-rules', title: 'Hangman with house rules', isAnswer: true },
  { folder: 'guess-the-number', title: 'Guess the number', isAnswer: false },
];

export function examplesFor({ answers }: Settings): typeof EXAMPLES {
  return EXAMPLES.filter(({ isAnswer }) => answers || !isAnswer);
}

export async function exampleFiles(folder: string): Promise<HandedInFile[]> {
  const response = await fetch(href(`teach/examples/${folder}.json`));
  const files = (await response.json()) as Record<string, string>;
  return Object.entries(files).map(([name, text]) => handedIn(new File([text], name), name));
}
