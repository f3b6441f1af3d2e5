// How this Python differs from the one on a student's computer, in words for the student.
import type { Program } from '../python/protocol.ts';
import { nodesOf } from './code.ts';
import type { Node } from '../syntax/tree.ts';

interface Call {
  /** The last name before the bracket: `now` in `datetime.now()`. */
  readonly name: string;
  /** The text of each argument, or of a keyword and then its value. */
  readonly values: readonly string[];
}

interface Habit {
  readonly names: readonly string[];
  readonly isShownBy: (call: Call) => boolean;
  readonly note: string;
}

const WRITING_MODE = /^['"][wax][bt+]*['"]$/;

const HABITS: readonly Habit[] = [
  {
    names: ['open', 'write_text', 'connect'],
    isShownBy: ({ name, values }) =>
      name !== 'open' || values.some((value) => WRITING_MODE.test(value)),
    note: 'Here, a file that a program writes lasts for one run only. On your computer it is kept.',
  },
  {
    names: ['time', 'perf_counter', 'monotonic', 'now', 'today', 'localtime', 'ctime', 'strftime'],
    isShownBy: ({ name, values }) => name === 'strftime' || values.length === 0,
    note: 'Here, the clock is simulated: it shows a made-up date and does not move while you type.',
  },
];

function callOf({ children: [callee, list] }: Node): Call {
  const name = callee?.children.findLast(({ kind }) => kind === 'PropertyName') ?? callee;
  const values = list?.children.filter(({ kind }) => !/^([(),]|AssignOp)$/.test(kind)) ?? [];
  return { name: name?.text ?? '', values: values.map(({ text }) => text) };
}

/** One line for each thing that the program does which works differently here. */
export function desktopNotes(program: Program): string[] {
  // Most programs have none of these names, and so need no parsing.
  const text = Object.values(program.files).join();
  if (!HABITS.some(({ names }) => names.some((name) => text.includes(`${name}(`)))) return [];
  const calls = nodesOf(program, 'CallExpression').map(callOf);
  return HABITS.filter(({ names, isShownBy }) =>
    calls.some((call) => names.includes(call.name) && isShownBy(call)),
  ).map(({ note }) => note);
}
