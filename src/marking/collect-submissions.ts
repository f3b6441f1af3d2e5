import { count } from '../dialogue/wording.ts';
import { InputError } from '../words/input-error.ts';
import { chooseProgram, describeProblems, listNames } from './choose-program.ts';
import { entriesAmong } from './entries.ts';
import { findFiles } from './find-files.ts';
import { MOST_PROGRAMS } from './limits.ts';
import { ownerFinder, type Owner } from './lms/owners.ts';
import { isProgram, nameOf, partsOf } from './paths.ts';
import { studentFinder, type Student } from './students.ts';
import {
  byStudent,
  type FoundFile,
  type HandedInFile,
  type HandIn,
  type OwnFile,
  type Submission,
} from './submission.ts';
import { codeIn, dataNamedBy } from './uses.ts';

export interface Collection {
  readonly submissions: readonly Submission[];
  /** The paths of files that are not programs and belong to no student. */
  readonly passedOver: readonly string[];
}

// What students hand in by mistake. Any other lone file, such as a word list, is nobody's work.
const MISTAKEN_WORK = /\.(docx?|odt|pages|rtf|pdf|py\.txt|png|jpe?g|heic|rar|7z)$/i;

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function fromLms(owned: readonly { file: FoundFile; owner: Owner }[]): HandIn[] {
  return groupBy(owned, ({ owner }) => `${owner.lms}:${owner.id ?? owner.student}`).map((group) => {
    const { student, lms, id } = group[0].owner;
    const code = group.map(({ file }) => (isProgram(file.path) && file.text) || '').join('\n');
    const files = group.map(({ file, owner: { name, firstName = name, attempt, late } }) => {
      // Canvas's words-1.txt is words.txt again, unless the program asks for it by that name.
      const isMeant = !isProgram(name) && code.includes(name);
      return { ...file, name: isMeant ? name : firstName, attempt, late };
    });
    return { student, lms, id, files };
  });
}

/** A program that lies loose, or was named, has a row of its own with just the files it uses. */
function fromFolders(
  found: readonly FoundFile[],
  named: ReadonlySet<string>,
): { handIns: HandIn[]; passedOver: string[] } {
  const files = found.map((file): OwnFile => ({ ...file, name: partsOf(file.path).join('/') }));
  const entries = entriesAmong(files);
  const studentOf = studentFinder(entries);
  const handInOf = ({ name }: Student, own: OwnFile[]): HandIn => ({
    student: name,
    lms: null,
    id: null,
    files: own,
  });
  const data = files.filter(({ name }) => !isProgram(name));
  const loose = entries
    .map((entry) => ({ ...entry, student: studentOf(entry.file.name) }))
    .filter(({ file, student }) => student.isLoose || named.has(file.path));
  const handIns = loose.map(({ file, modules, student }) =>
    handInOf(student, [file, ...modules, ...dataNamedBy(file, codeIn([file, ...modules]), data)]),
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

/**
 * A submission for each student, by name, also for one who handed in no program. `fileName` is the
 * assignment's. Throws an `InputError` when the batch cannot be used.
 */
export async function collectSubmissions(
  handedIn: readonly HandedInFile[],
  fileName: string,
): Promise<Collection> {
  const found = await findFiles(handedIn);
  const ownerOf = ownerFinder(found.map(({ path }) => path));
  const read = found.map((file) => ({ file, owner: ownerOf(file.path) }));
  const owned = read.flatMap(({ file, owner }) => (owner ? { file, owner } : []));
  if (owned.length === 0 && !found.some(({ path }) => isProgram(path))) {
    const only = found.length > 0 ? `, only ${listNames(found)}` : '';
    const cause = describeProblems(found).join(' ') || `No .py file was found${only}.`;
    throw new InputError(`${cause} Give .py files, or a folder or a zip of them.`);
  }

  const named = new Set(handedIn.flatMap(({ path, isNamed }) => (isNamed ? path : [])));
  const unowned = read.flatMap(({ file, owner }) => (owner ? [] : file));
  // An export's own extras, such as Brightspace's index.html, are nobody's work.
  const isExtra =
    owned.length > 0 &&
    unowned.every(({ path, problem }) => !problem && !isProgram(path) && !MISTAKEN_WORK.test(path));
  const plain = isExtra
    ? { handIns: [], passedOver: unowned.map(({ path }) => path) }
    : fromFolders(unowned, named);
  const handIns = [...fromLms(owned), ...plain.handIns];
  if (handIns.length > MOST_PROGRAMS) {
    const limit = count(MOST_PROGRAMS, 'program');
    throw new InputError(
      `This batch has more than ${limit} to mark, which is the limit. Check it in smaller parts.`,
    );
  }
  const submissions = handIns.map((handIn) => chooseProgram(handIn, fileName)).sort(byStudent);
  return { submissions, passedOver: plain.passedOver };
}
