// How later files join a sheet: whose row they go to, and which of them is then marked.
import { isSameProgram } from '../python/program.ts';
import { chooseProgram } from './choose-program.ts';
import { canvas } from './lms.ts';
import type { Mark } from './mark.ts';
import { nameOf } from './paths.ts';
import { assignmentOf, unchecked, withMark, type Sheet } from './sheet.ts';
import { isAnyones } from './students.ts';
import type { HandIn, OwnFile, Submission } from './submission.ts';

/** The row with this submission in it. It keeps its report if the program is the same. */
function withSubmission(mark: Mark, submission: Submission): Mark {
  const [before, after] = [mark.submission.program, submission.program];
  const isSame = before && after ? isSameProgram(before, after) : before === after;
  return { ...(isSame ? mark : unchecked(mark)), submission };
}

export function withChosenFile(sheet: Sheet, index: number, path: string): Sheet {
  return withMark(sheet, index, (mark) =>
    withSubmission(mark, chooseProgram(mark.submission, assignmentOf(sheet), path)),
  );
}

/** A file that was replaced counts as new again only if it was saved after what replaced it. */
function isKnown(file: OwnFile, files: readonly OwnFile[]): boolean {
  const copies = files.filter(({ name }) => nameOf(name) === nameOf(file.name));
  const same = copies.findLast(
    ({ text, attempt }) => text === file.text && attempt === (file.attempt || attempt),
  );
  const isUndone = ({ attempt = 0, modified = Infinity }: OwnFile): boolean =>
    attempt > (same?.attempt ?? 0) && modified < (file.modified ?? 0);
  return same !== undefined && !copies.some(isUndone);
}

/** The row with the files of both drops. Where no LMS has dated them, the second's count as later. */
function joined(mark: Mark, added: HandIn, sheet: Sheet): Mark {
  const old = mark.submission;
  const originals = { ...added.originals, ...old.originals };
  if (added.files.every((file) => isKnown(file, old.files))) {
    const isSame = Object.keys(originals).every((name) => old.originals?.[name]);
    return isSame ? mark : { ...mark, submission: { ...old, originals } };
  }
  // An undated drop is taken whole, since its program needs its files beside it.
  const fresh = added.files.filter((file) => !file.attempt || !isKnown(file, old.files));
  const next = Math.max(...old.files.map(({ attempt = 0 }) => attempt)) + 1;
  const paths = new Set(fresh.map(({ path }) => path));
  const isReplaced = ({ path }: OwnFile): boolean => paths.has(path.replace(/^(earlier\/)+/, ''));
  const files = [
    ...old.files.map((file) =>
      isReplaced(file) ? { ...file, path: `earlier/${file.path}` } : file,
    ),
    ...fresh.map((file) => ({ ...file, attempt: file.attempt || next })),
  ];
  const handIn = { ...old, files, originals, isVouchedFor: added.isVouchedFor };
  return withSubmission(mark, chooseProgram(handIn, assignmentOf(sheet)));
}

function indexOfStudent(rows: readonly Submission[], added: Submission): number {
  const { lms, id, student, path } = added;
  // Any file may have a name of Canvas's form by chance, so there the student must agree too.
  const isTheirs = (row: Submission): boolean => lms !== canvas.title || row.student === student;
  if (id !== null)
    return rows.findIndex((row) => row.lms === lms && row.id === id && isTheirs(row));
  const text = added.files.find((file) => file.path === path)?.text;
  const holdsIt = ({ files }: Submission): boolean =>
    files.some((file) => file.path === path && file.text === text);
  // Two files called hangman.py are two students' work, unless they are the same.
  const namesakes = rows.filter(
    (row) => row.id === null && !row.isUnclaimed && row.student === student && !isAnyones(student),
  );
  const found =
    rows.find(holdsIt) ??
    namesakes.find((row) => row.path === path) ??
    (namesakes.length === 1 ? namesakes[0] : undefined);
  return found ? rows.indexOf(found) : -1;
}

/** A drop adds new students, and new files to the students who are there. */
export function withSubmissions(sheet: Sheet, added: readonly Submission[]): Sheet {
  const rows = sheet.marks.map(({ submission }) => submission);
  const isFromLms = [...rows, ...added].some(({ id }) => id !== null);
  const marks = [...sheet.marks];
  const taken = new Set<number>();
  // Those at a known path go first, so that a namesake cannot take their row.
  const paths = new Set(rows.map(({ path }) => path));
  for (const each of added.toSorted(
    (a, b) => Number(paths.has(b.path)) - Number(paths.has(a.path)),
  )) {
    const index = indexOfStudent(rows, each);
    const mark = taken.has(index) ? undefined : marks[index];
    const handIn = {
      ...each,
      isUnclaimed:
        each.lms === null
          ? isFromLms
          : rows.some(({ lms, id }) => lms === each.lms && id === each.id),
    };
    if (mark) marks[index] = joined(mark, each, sheet);
    else marks.push({ submission: chooseProgram(handIn, assignmentOf(sheet)) });
    taken.add(index);
  }
  return { ...sheet, marks };
}

/** The marker says whose a row with no id is: another row's student, or someone of this name. */
export function withOwner(sheet: Sheet, index: number, owner: number | string): Sheet {
  if (typeof owner === 'string')
    return withMark(sheet, index, (mark) => ({
      ...mark,
      submission: { ...mark.submission, student: owner, lms: null, id: null, isUnclaimed: false },
    }));
  const stray = sheet.marks[index];
  if (!stray || owner === index) return sheet;
  const { marks } = withMark(sheet, owner, (mark) => {
    const { files } = mark.submission;
    const last = Math.max(...files.map(({ attempt = 0 }) => attempt));
    const later = stray.submission.files.map((file) => ({
      ...file,
      attempt: last + 1 + (stray.submission.lms ? 0 : (file.attempt ?? 0)),
      // The marker has put it last, and a new download's dates must not undo that.
      modified: undefined,
    }));
    const copies = Object.entries(stray.copies ?? {}).map(
      ([at, copy]) => [files.length + Number(at), copy] as const,
    );
    return {
      ...joined(mark, { ...stray.submission, files: later }, sheet),
      given: stray.given ?? mark.given,
      comment: [mark.comment, stray.comment].filter(Boolean).join('\n'),
      basis: undefined,
      copies: { ...mark.copies, ...Object.fromEntries(copies) },
    };
  });
  return { ...sheet, marks: marks.toSpliced(index, 1) };
}
