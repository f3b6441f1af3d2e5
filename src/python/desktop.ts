// How this Python differs from the one on a student's computer, in words for the student.
import { codeOf } from './program.ts';
import type { Program, PythonError } from './protocol.ts';

const NEEDS_A_DESKTOP =
  /(?:module|named) '_?(turtle|tkinter|Tkinter|pygame|pygame_menu|customtkinter|PyQt\d|kivy|graphics|easygui|curses|msvcrt|winsound|playsound|keyboard|pynput)\b/;

const HABITS: readonly (readonly [code: RegExp, note: string])[] = [
  [
    /\bopen\(.*['"][wax][bt+]*['"]|\.write_text\(|\b(sqlite3|shelve)\b/,
    'Here, a file that a program writes lasts for one run only. On your computer it is kept.',
  ],
  [
    /\b(time|perf_counter|monotonic|now|today|localtime|ctime)\(\)|\btime\.strftime\(/,
    'Here, the clock is simulated: it shows a made-up date and does not move while you type.',
  ],
];

/** Why the error is this place's lack and not the student's fault; undefined when it may be theirs. */
export function whatIsLacking({ type, message }: PythonError): string | undefined {
  if (type === 'RuntimeError' && message.includes("can't start new thread")) {
    return 'Threads need Python on a desktop computer, so this program cannot run here.';
  }
  if (type === 'NotHere') return message;
  if (type === 'URLError') return 'Python has no internet here.';
  if (type === 'FileNotFoundError') {
    const name = /'([^']+)'$/.exec(message)?.[1];
    return name ? `There is no file \`${name}\` beside the program here.` : undefined;
  }
  // The harness suggests a name only for a near miss of a module that beginners use.
  if (type !== 'ModuleNotFoundError' || message.includes('Did you mean')) return undefined;
  const desktop = NEEDS_A_DESKTOP.exec(message)?.[1];
  if (desktop) return `\`${desktop}\` needs a desktop computer, so this program cannot run here.`;
  const name = /'([^']+)'/.exec(message)?.[1] ?? message;
  return `There is no module \`${name}\` here: it is not part of Python, or a file beside the program.`;
}

/** One line for each thing that the program does which works differently here. */
export function desktopNotes(program: Program): string[] {
  const code = codeOf(program).replaceAll(/^\s*#.*/gm, '');
  return HABITS.flatMap(([pattern, note]) => (pattern.test(code) ? note : []));
}
