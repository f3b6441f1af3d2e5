import { InputError } from '../words/input-error.ts';
import { EXIT, quoted, UsageError, type ExitStatus } from './arguments.ts';
import type { ConsoleCourse } from './lesson.ts';
import { play } from './play.ts';
import { serve } from './serve.ts';
import { print, warn } from './terminal.ts';
import { listWords } from './words.ts';

interface Command {
  readonly name: string;
  readonly takes: string;
  readonly does: string;
  readonly run: (
    args: string[],
    getCourse: () => ConsoleCourse,
  ) => ExitStatus | Promise<ExitStatus>;
}

const COMMANDS: readonly Command[] = [
  {
    name: 'play',
    takes: 'hangman|reveal|supplies [--words FILE] [--seed N]',
    does: 'Plays a game, typed or from piped lines. The same seed gives the same words.',
    run: play,
  },
  {
    name: 'words',
    takes: 'FILE [--column N|NAME|all]',
    does: 'Prints the words as the site would read them, and reports what was skipped.',
    run: listWords,
  },
  {
    name: 'check',
    takes:
      'FILE|FOLDER... [--assignment hangman|reveal|supplies|FOLDER] [--lesson SLUG] [--play-only]\n' +
      '      [--json | --csv | --gradebook FILE [--item NAME] [--as-points | --complete-at PERCENT]]\n' +
      '      [--feedback OUT.zip]',
    does: 'Plays each student’s program, says where it goes wrong, and fills in grades.',
    // Loaded here, so that a game does not wait for the checker.
    run: async (args, getCourse) => (await import('./check.ts')).check(args, getCourse),
  },
  {
    name: 'serve',
    takes: '[--port N]',
    does: 'Serves the course on this computer, with no need of the internet.',
    run: serve,
  },
];

function usageOf({ name, takes }: Command): string {
  return `hangman-notebook ${name} ${takes}`;
}

const HELP = [
  'Usage:',
  ...COMMANDS.flatMap((command) => ['', `  ${usageOf(command)}`, `    ${command.does}`]),
  '',
  'Exit status: 0 done, 1 a checked file does not pass, 2 bad usage or an unusable input.',
];

/** `getCourse` is called only when needed, so that `words` works while course.yaml has a mistake. */
export async function runCommand(
  argv: string[],
  getCourse: () => ConsoleCourse,
): Promise<ExitStatus> {
  const [name, ...args] = argv;
  const command = COMMANDS.find((each) => each.name === name);
  if (name === 'help' || argv.includes('--help') || argv.includes('-h')) {
    print(command ? [`Usage: ${usageOf(command)}`, command.does] : HELP);
    return EXIT.done;
  }
  if (!command) {
    warn([name ? `There is no command ${quoted(name)}.` : 'Name a command.', ...HELP]);
    return EXIT.unusable;
  }
  try {
    return await command.run(args, getCourse);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn([error.message, ...(error instanceof UsageError ? [`Usage: ${usageOf(command)}`] : [])]);
    return EXIT.unusable;
  }
}

/** Runs this process's arguments. */
export async function runProgram(getCourse: () => ConsoleCourse): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` closes the pipe when it has had enough.
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      throw error;
    });
  }
  process.exitCode = await runCommand(process.argv.slice(2), getCourse);
}
