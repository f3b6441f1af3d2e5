// Compiles the command and the modules, because Node does not run TypeScript from node_modules.
import { execSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COURSE_JSON } from '../src/cli/built-files.ts';
import { checksOf, forExercises } from '../src/course/exercises.ts';
import { loadCourse } from '../src/course/load-course.ts';
import { modelPrints } from '../src/course/starting-file.ts';
import { REST_OF_LIBRARY, PYTHON_FILES } from '../src/python/messages.ts';
import { findAssets, PACKAGED } from '../src/python/node/assets.ts';

rmSync('lib', { recursive: true, force: true });
execSync('tsc --project tsconfig.lib.json', { stdio: 'inherit' });

for (const name of [...PYTHON_FILES, REST_OF_LIBRARY]) {
  cpSync(join(await findAssets(), name), join(PACKAGED, name));
}

const course = loadCourse();
const { settings, words } = course;
const exercises = await forExercises(course, checksOf);
const models = modelPrints(course.folders, settings);
writeFileSync(COURSE_JSON, JSON.stringify({ settings, words, exercises, models }));
