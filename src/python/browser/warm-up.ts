// A browser compiles WebAssembly only as it is used, so a first check is far slower than a
// later one. That work can be done while the student reads the task.
import { programOf } from '../program.ts';
import type { RunRequest } from '../protocol.ts';

const RUNS = 480;
/** As in a check. Loading the program anew gives the compiler its practice. */
const RUNS_A_PROGRAM = 30;

const SOURCE = `import random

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
        print('You typed', answer)

if __name__ == '__main__':
    main()
`;

/** What a worker runs, one at a time, until it is given real work. */
export const PRACTICE = Array.from({ length: RUNS }, (_, seed): RunRequest => {
  const watch = { functions: ['pick'], variables: ['seen'], heldWords: seed % 3 === 0 };
  const calls = seed % 6 === 1 ? { calls: [{ code: 'pick()' }] } : {};
  const program = programOf('warm_up.py', `${SOURCE}# ${Math.floor(seed / RUNS_A_PROGRAM)}`);
  return { program, seed, lines: [...'abcdefghijk'], watch, ...calls };
});
