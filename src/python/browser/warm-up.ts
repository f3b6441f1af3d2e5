// A browser compiles WebAssembly only as it is used, so a first check is far slower than a
// later one. That work can be done while the student reads the task.
import { programOf } from '../program.ts';
import type { Python, RunRequest } from '../protocol.ts';

const IDLE_MS = 500;
const BATCHES = 40;
/** Few, because a run that the student asks for waits for the batch under way. */
const RUNS_IN_A_BATCH = 6;

const PROGRAM = programOf(
  'warm_up.py',
  `import random

def pick():
    colour = random.choice(['red', 'green', 'blue'])
    return colour, list(set(colour))

def main():
    """Uses what most beginners' programs use."""
    colour, letters = pick()
    seen = []
    while len(seen) < 12 and not all(each in seen for each in colour):
        text = ''
        for each in sorted(letters):
            text += each.upper()
        print(f'{text} {len(seen)}', ', '.join(seen))
        answer = input('? ').lower().strip()
        if answer.isalpha() and answer not in seen:
            seen.append(answer)
        print(answer)

if __name__ == '__main__':
    main()
`,
);

const BATCH = Array.from({ length: RUNS_IN_A_BATCH }, (_, seed): RunRequest => {
  const watch = { functions: ['pick'], variables: ['seen'], heldWords: seed % 3 === 0 };
  const calls = seed === 1 ? { calls: [{ code: 'pick()' }] } : {};
  return { program: PROGRAM, seed, lines: [...'abcdefghijk'], watch, ...calls };
});

/** The same Python, which practises after `start` until it is given something to run. */
export function warmUpWhenIdle(python: Python): Python {
  let practice: AbortController | undefined;

  async function practise(signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    for (let batch = 0; batch < BATCHES && !signal.aborted; batch++) {
      await python.run(BATCH);
    }
  }

  return {
    async start() {
      const own = practice ? undefined : (practice = new AbortController());
      await python.start();
      // If Python fails, the student's own run will say so.
      if (own) practise(own.signal).catch(() => undefined);
    },
    run(requests) {
      (practice ??= new AbortController()).abort();
      return python.run(requests);
    },
    stop() {
      practice?.abort();
      practice = undefined;
      python.stop();
    },
  };
}
