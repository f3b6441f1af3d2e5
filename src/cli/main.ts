#!/usr/bin/env node
import { builtCourse } from './built-files.ts';
import { runProgram } from './run-command.ts';

await runProgram(builtCourse);
