// The console command, run from source on course.yaml as it stands.
import { fileURLToPath } from 'node:url';
import { runProgram } from '../src/cli/run-command.ts';
import { loadCourse } from '../src/course/load-course.ts';

// npm moves to the project's folder, but file names are typed from where the user is.
process.chdir(process.env.INIT_CWD ?? '.');

await runProgram(() => loadCourse(fileURLToPath(new URL('..', import.meta.url))));
