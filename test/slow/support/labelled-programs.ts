// Programs written and labelled by a model that had seen neither the checker nor the search.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { ASSIGNMENTS } from '../../../src/assignments/assignments.ts';
import { lessonAssignment } from '../../../src/assignments/lesson-checks.ts';
import { openProgram } from '../../../src/marking/open-program.ts';
import { checksOfLesson, context } from '../../checker/support.ts';

/** A correct program, or one with a mistake put in: `from` becomes `to`, or each of `edits`. */
interface Label {
  program: string;
  file?: string;
  lesson?: string;
  skeleton?: boolean;
  from?: string;
  to?: string;
  edits?: [string, string][];
  /** The lines that may rightly be pointed at. */
  lines?: number[];
}

const files = { 'lowerwords.txt': readFileSync('src/data/lowerwords.txt', 'utf8') };

async function programFor(folder: string, label: Label, fileName: string) {
  const path = `${folder}/${label.program}`;
  const isFolder = statSync(path).isDirectory();
  const names = isFolder ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [''];
  const edits = label.edits ?? (label.from ? [[label.from, label.to!]] : []);
  const handedIn = names
    .filter((name) => !isFolder || statSync(`${path}/${name}`).isFile())
    .map((name) => {
      let text = readFileSync(isFolder ? `${path}/${name}` : path, 'utf8');
      for (const [from, to] of name === (label.file ?? '') ? edits : []) {
        text = text.replace(from!, () => to!);
      }
      const bytes = new TextEncoder().encode(text);
      return { path: name || fileName, size: bytes.length, read: async () => bytes };
    });
  const opened = await openProgram(handedIn, fileName);
  if (opened.kind !== 'opened') throw new Error(opened.message);
  return opened.program;
}

export async function labelledPrograms(set: string) {
  const folder = `test/slow/fixtures/unseen/${set}`;
  const labels: Label[] = JSON.parse(readFileSync(`${folder}/labels.json`, 'utf8'));
  const programs = [];
  for (const label of labels) {
    const { lesson, lines } = label;
    const assignment = lesson
      ? lessonAssignment(await checksOfLesson(lesson))
      : (ASSIGNMENTS.find(({ id }) => id === set) ?? ASSIGNMENTS[0]);
    const hasSkeleton = labels.some(
      ({ program, skeleton }) => skeleton && program === label.program,
    );
    const program = await programFor(folder, label, assignment.fileName);
    programs.push({
      assignment,
      name: label.program,
      program,
      /** Without the mistake that was put in. */
      original: await programFor(folder, { program: label.program }, assignment.fileName),
      lines,
      context: { ...context, files, playOnly: !lesson && !hasSkeleton },
    });
  }
  return programs;
}
