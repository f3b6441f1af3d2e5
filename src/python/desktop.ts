// How this Python differs from the one on a student's computer, in words for the student.
import { parser } from '@lezer/python';
import { modulesOf, sourceOf } from './program.ts';
import type { Program } from './protocol.ts';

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

function callsIn(source: string): Call[] {
  // Most programs have none of these names, and so need no parsing.
  if (!HABITS.some(({ names }) => names.some((name) => source.includes(`${name}(`)))) return [];
  const text = ({ from, to }: { from: number; to: number }): string => source.slice(from, to);
  const calls: Call[] = [];
  parser.parse(source).iterate({
    enter({ name, node }) {
      const callee = name === 'ArgList' && node.prevSibling;
      if (!callee) return;
      const values = node.getChildren('Expression').map(text);
      calls.push({ name: text(callee.getChild('PropertyName') ?? callee), values });
    },
  });
  return calls;
}

/** One line for each thing that the program does which works differently here. */
export function desktopNotes(program: Program): string[] {
  const calls = modulesOf(program).flatMap((file) => callsIn(sourceOf(program, file)));
  return HABITS.filter(({ names, isShownBy }) =>
    calls.some((call) => names.includes(call.name) && isShownBy(call)),
  ).map(({ note }) => note);
}
