import { createInterface } from 'node:readline';
import type { Step } from '../dialogue/step.ts';
import { print } from './terminal.ts';
import { textBars } from './text-bars.ts';

const LEFT_EARLY = 'The input ended, so the game stops here.';

/** Plays a dialogue on the terminal, or on piped lines, and ends with the scores. */
export async function converse(opening: Step): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const terminal = Boolean(input.isTTY && output.isTTY);
  // With no listener for Ctrl-C, readline treats it as the end of input.
  const reader = createInterface({ input, output, terminal, historySize: 0, crlfDelay: Infinity });
  const typedLines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.once('close', () => (isOpen = false));

  let step = opening;
  print(step.lines);
  while (step.question) {
    // Lines can still be waiting after the input has closed, when readline refuses to prompt.
    reader.setPrompt(step.question.prompt);
    if (isOpen) reader.prompt();
    else output.write(step.question.prompt);

    const typed = await typedLines.next();
    if (typed.done || !terminal) print(['']);
    if (typed.done) break;
    step = step.question.answer(typed.value);
    print(step.lines);
  }
  reader.close();
  print([...(step.question ? [LEFT_EARLY] : []), ...textBars(step.scores)]);
}
