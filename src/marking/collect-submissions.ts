// From the files of one drop to a hand-in for each student.
import { count } from '../dialogue/wording.ts';
import { InputError } from '../words/input-error.ts';
import { isProgressText } from '../work/progress-format.ts';
import { chooseProgram, describeProblems, listNames } from './choose-program.ts';
import { entriesAmong, withProgramName, type Sought } from './entries.ts';
import { findFiles } from './find-files.ts';
import { LESSONS_DONE } from './lessons-done.ts';
import { MOST_PROGRAMS } from './limits.ts';
import { canvas, ownerFinder, type Owner } from './lms.ts';
import { isProgram, isProgress, isZip, nameOf, partsOf } from './paths.ts';
import { codeIn, dataNamedBy } from './read-code.ts';
import { studentFinder, type Student } from './students.ts';
import {
  byStudent,
  type FoundFile,
  type HandedInFile,
  type OwnFile,
  type HandIn,
  type Submission,
} from './submission.ts';

export interface Collection {
  readonly submissions: readonly Submission[];
  /** The paths of files that are not programs and belong to no student. */
  readonly passedOver: readonly string[];
  /** The other assignment that most of the programs look like, if they do. */
  readonly lookalike?: Submission['lookalike'];
}

interface Owned {
  readonly file: OwnFile;
  readonly owner: Owner;
}

// What students hand in by mistake. Any other lone file, such as a word list, is nobody's work.
const MISTAKEN_WORK = /\.(docx?|odt|pages|rtf|pdf|png|jpe?g|heic|rar|7z)$/i;

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Whose each file is. An outer zip that holds a class is nobody's, whatever form its name has. */
function ownersOf(files: readonly OwnFile[]): Map<OwnFile, Owner | undefined> {
  const readingsOf = ownerFinder(files.map(({ path }) => path));
  const read = files.map((file) => ({ file, readings: readingsOf(file.path) }));
  const groups = groupBy(read, ({ readings }) => readings[0]?.exported ?? '');
  // Among the files of an unpacked download, a zip is a student's own.
  const isUnpacked = groups.some(
    ([
      {
        readings: [owner],
      },
    ]) => owner && !isZip(owner.exported),
  );
  return new Map(
    groups.flatMap((group) => {
      const [
        {
          file,
          readings: [owner],
        },
      ] = group;
      const isOuter = owner && !owner.late && partsOf(file.path).find(isZip) === owner.exported;
      const isClass = (): boolean => {
        const inner = new Set(group.flatMap(({ readings }) => readings[1]?.id ?? []));
        if (inner.size > 1 || isUnpacked) return inner.size > 1;
        const entries = entriesAmong(group.map((each) => each.file));
        const studentOf = studentFinder(entries);
        const keys = new Set(entries.map((entry) => studentOf(entry.file.name).key));
        return keys.size > 1 || group.every(({ readings }) => Number(readings[1]?.attempt) > 9);
      };
      const reading = isOuter && isClass() ? 1 : 0;
      return group.map((each) => [each.file, each.readings[reading]] as const);
    }),
  );
}

function fromLms(owned: readonly Owned[], bytes: ReadonlyMap<string, Uint8Array>): HandIn[] {
  return groupBy(owned, ({ owner }) => `${owner.lms}:${owner.id ?? owner.student}`).map((group) => {
    const { student, lms, id } = group[0].owner;
    const code = codeIn(group.map(({ file }) => file).filter(({ name }) => isProgram(name)));
    const files = group.map(({ file, owner: { name, firstName = name, attempt, late } }) => {
      // Canvas's words-1.txt is words.txt again, unless the program asks for it by that name.
      const isMeant = !isProgram(name) && code.includes(name.toLowerCase());
      // The LMS's own order is better than a file's date.
      const modified = attempt === undefined ? file.modified : undefined;
      return { ...file, name: isMeant ? name : firstName, attempt, late, modified };
    });
    const originals = group.flatMap(({ owner: { exported } }) => {
      const original = lms === canvas.title && bytes.get(exported);
      return original ? [[exported, original] as const] : [];
    });
    return { student, lms, id, files, originals: Object.fromEntries(originals) };
  });
}

/** A program that lies loose, or was named, has a row of its own with just the files it uses. */
function fromFolders(
  files: readonly OwnFile[],
  named: ReadonlySet<string>,
  beside: readonly OwnFile[],
): { handIns: HandIn[]; passedOver: string[] } {
  const entries = entriesAmong(files, beside);
  const studentOf = studentFinder(entries);
  const handInOf = ({ name }: Student, own: OwnFile[]): HandIn => ({
    student: name,
    lms: null,
    id: null,
    files: own,
  });
  const data = [...files, ...beside].filter(({ name }) => !isProgram(name));
  const loose = entries
    .map((entry) => ({ ...entry, student: studentOf(entry.file.name) }))
    .filter(({ file, student }) => student.isLoose || named.has(file.path));
  const handIns = loose.map(({ file, modules, code, student }) =>
    handInOf(student, [file, ...modules, ...dataNamedBy(file, code, data)]),
  );

  const used = new Set(handIns.flatMap((handIn) => handIn.files));
  const keys = new Set(loose.map(({ student }) => student.key));
  const passedOver: string[] = [];
  const rest = files.filter((file) => !used.has(file));
  for (const own of groupBy(rest, ({ name }) => studentOf(name).key)) {
    const student = studentOf(own[0].name);
    const hasRow = keys.has(student.key) && !own.some(({ name }) => isProgram(name));
    const isWork = !student.isLoose || own.some(({ name }) => MISTAKEN_WORK.test(name));
    if (isWork && !hasRow) handIns.push(handInOf(student, own));
    else if (!hasRow) passedOver.push(...own.map(({ path }) => path));
  }
  return { handIns, passedOver: passedOver.filter((path) => nameOf(path) !== '__init__.py') };
}

function commonLookalike(rows: readonly Submission[]): Collection['lookalike'] {
  const looks = rows.filter(({ program }) => program).map(({ lookalike }) => lookalike);
  const groups = groupBy(looks, (look) => look?.id ?? '');
  return groups.find((group) => group.length > looks.length / 2)?.[0];
}

/**
 * A submission for each student, by name, also for one who handed in no program. A named program
 * gets the files that it uses from those `beside` it. Throws an `InputError` for an unusable batch.
 */
export async function collectSubmissions(
  handedIn: readonly HandedInFile[],
  sought: Sought,
  beside: readonly HandedInFile[] = [],
): Promise<Collection> {
  const { found, originals } = await findFiles(handedIn);
  const ownFile = (file: FoundFile): OwnFile =>
    withProgramName({ ...file, name: partsOf(file.path).join('/') }, sought);
  const files = found.map(ownFile);
  const programs = files.filter(({ name }) => isProgram(name));
  const unread = files.filter(({ name, text }) => !isProgram(name) && isProgressText(text ?? ''));
  if (unread.length > programs.length)
    return { submissions: [], passedOver: [], lookalike: LESSONS_DONE };
  const read = [...ownersOf(files)];
  const owned = read.flatMap(([file, owner]) => (owner ? { file, owner } : []));
  if (owned.length === 0 && programs.length === 0) {
    const only = found.length > 0 ? `, only ${listNames(found)}` : '';
    const kind = isProgress(sought.fileName) ? 'progress' : '.py';
    const cause = describeProblems(found).join(' ') || `No ${kind} file was found${only}.`;
    throw new InputError(`${cause} Give ${kind} files, or a folder or a zip of them.`);
  }

  const named = new Set(handedIn.flatMap(({ path, isNamed }) => (isNamed ? path : [])));
  const unowned = read.flatMap(([file, owner]) => (owner ? [] : file));
  // An export's own extras, such as Brightspace's index.html, are nobody's work.
  const isExtra =
    owned.length > 0 &&
    unowned.every(({ name, problem }) => !problem && !isProgram(name) && !MISTAKEN_WORK.test(name));
  const plain = isExtra
    ? { handIns: [], passedOver: unowned.map(({ path }) => path) }
    : fromFolders(unowned, named, (await findFiles(beside)).found.map(ownFile));
  const handIns = [...fromLms(owned, originals), ...plain.handIns];
  if (handIns.length > MOST_PROGRAMS) {
    const limit = count(MOST_PROGRAMS, 'program');
    throw new InputError(
      `This batch has more than ${limit} to mark, which is the limit. Check it in smaller parts.`,
    );
  }
  const chosen = handIns.map((handIn) => chooseProgram(handIn, sought)).sort(byStudent);
  const lookalike = commonLookalike(chosen);
  // The few that look like nothing are most likely for that assignment too.
  const submissions = lookalike ? chosen.map((each) => ({ ...each, lookalike })) : chosen;
  return { submissions, passedOver: plain.passedOver, lookalike };
}
