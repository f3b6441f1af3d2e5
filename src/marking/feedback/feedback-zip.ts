import { sourceOf } from '../../python/program.ts';
import { canvas } from '../lms/canvas.ts';
import { ownerFinder, type Owner } from '../lms/owners.ts';
import type { Mark } from '../mark.ts';
import { notebookOf } from '../notebook.ts';
import { isNotebook, isProgram, isZip } from '../paths.ts';
import { labelOf } from '../submission.ts';
import { zipOfFiles, type ZipContents } from '../zip.ts';
import { letterAsComments, letterAsHtml, letterFor, type FeedbackContext } from './letter.ts';

const PAGE = 'feedback.html';

/** Canvas shows a returned file under the name that it was handed in with, so the kind must match. */
async function copyForCanvas(
  { exported }: Owner,
  { submission: { program } }: Mark,
  comments: string,
  page: string,
): Promise<string | Uint8Array | null> {
  const code = program ? sourceOf(program) : '';
  const annotated = (name: string): string =>
    isNotebook(name)
      ? notebookOf([comments, ...code.split(/^# %% cell \d+\n/m).slice(1)])
      : comments + code;
  if (isProgram(exported)) return annotated(exported);
  if (!isZip(exported)) return null;
  return zipOfFiles(
    new Map([
      [PAGE, page],
      ...(program ? [[program.entry, annotated(program.entry)] as const] : []),
    ]),
  );
}

function nameForPage(owner: Owner | null, student: string): string {
  if (!owner) return `${student.replace(/^\.+|[\p{Cc}\\/:*?"<>|]/gu, '_')}_${PAGE}`;
  return owner.prefix === owner.exported ? `${owner.exported}/${PAGE}` : owner.prefix + PAGE;
}

/** A file for each student, named so that their LMS hands it to them, and what to tell the marker. */
export async function feedbackZip(
  marks: readonly Mark[],
  context: FeedbackContext,
): Promise<{ zip: Uint8Array<ArrayBuffer>; notes: string[] }> {
  const ownerOf = ownerFinder(marks.map(({ submission }) => submission.path));
  const contents: ZipContents = new Map();
  const left: string[] = [];
  for (const mark of marks) {
    const { submission } = mark;
    const owner = submission.lms ? ownerOf(submission.path) : null;
    const letter = letterFor(mark, context);
    const page = letterAsHtml(
      `${context.assignment.title}: feedback for ${submission.student}`,
      letter,
    );
    if (owner?.lms === canvas.title) {
      const copy = await copyForCanvas(owner, mark, letterAsComments(letter), page);
      if (copy === null) left.push(labelOf(submission));
      else contents.set(owner.exported, copy);
      continue;
    }
    let name = nameForPage(owner, submission.student);
    for (let twin = 2; contents.has(name); twin += 1)
      name = nameForPage(null, `${submission.student}_${twin}`);
    contents.set(name, page);
  }
  const notes =
    left.length > 0
      ? [
          `Canvas takes feedback only on a program or a zip, so there is none for: ${left.join(', ')}.`,
        ]
      : [];
  return { zip: await zipOfFiles(contents), notes };
}
