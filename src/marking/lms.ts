// What the names in each learning management system's download say.
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import { folderOf, nameOf, partsOf } from './paths.ts';

/** What the name of a file or folder in an LMS's says. */
interface ExportedName {
  readonly student: string;
  readonly id: string | null;
  /** The name that the student gave the file; empty for a folder that the LMS made. */
  readonly name: string;
  /** What it was called before the LMS numbered it as a second copy. */
  readonly firstName?: string;
  readonly attempt?: number;
  readonly late?: boolean;
  /** The start of a feedback file's name. The LMS goes by it to find the student. */
  readonly prefix: string;
}

/** A learning management system. */
interface Lms {
  readonly title: string;
  /** Null when this system did not make the name. */
  readonly readName: (name: string) => ExportedName | null;
}

// anon_aB3xZ_88213_hangman.py
const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[a-z\d]+)_(?:(?<attempt>\d+)_|(?=(?:text|link)\.html$))/i;
// lovelaceada_LATE_4107_88213_hangman.py, or lovelaceada_4107_text.html for a typed answer. A
// group's name may end in a small number of its own, as in lab_2_4107_88213_hangman.py.
const NAMED =
  /^(?<student>.+?(?:_\d{1,2}(?=_(?:LATE_)?\d+_(?:\d+_|(?:text|link)\.html$)))?)_(?<late>LATE_)?(?<id>\d+)_(?:(?<attempt>\d+)_(?=.)|(?=(?:text|link)\.html$))/i;
// Students put dates and versions in their own files' names, as in hangman_10_12_final.py.
const OWN_NAME = new RegExp(
  String.raw`^(${ASSIGNMENTS.map(({ id }) => id).join('|')})_\d{1,4}_\d{1,2}_(?!LATE_|\d{3})|^\D+_(20\d\d_[01]?\d_[0-3]?\d|[0-3]\d_[0-3]\d_20\d\d)(?!\d)`,
  'i',
);

export const canvas: Lms = {
  title: 'Canvas',
  readName(exported) {
    const match = ANONYMOUS.exec(exported) ?? NAMED.exec(exported);
    // Canvas makes no folders.
    // It writes names in small letters, so CS_101_20235678_hangman.py is a student's own name.
    if (/^\p{Lu}+_/u.test(match?.groups?.student?.concat('_') ?? '')) return null;
    if (!match?.groups || OWN_NAME.test(exported) || !/\.\w+$/.test(exported)) return null;
    const { id = '', student = `anon_${id}`, late, attempt = 0 } = match.groups;
    const name = exported.slice(match[0].length);
    const firstName = name.replace(/(-\d+)+(?=\.\w+$)/, '');
    return {
      student,
      id,
      name,
      firstName,
      attempt: Number(attempt),
      late: Boolean(late),
      prefix: match[0],
    };
  },
};

// Ada Lovelace_41_assignsubmission_file, as a folder or as the start of a file's name.
const MOODLE = /^(.+?)_(?:(\d+)_)?assignsubmission_[a-z]*_?/;

export const moodle: Lms = {
  title: 'Moodle',
  readName(exported) {
    const [prefix, student = '', id = null] = MOODLE.exec(exported) ?? [];
    return prefix ? { student, id, name: exported.slice(prefix.length), prefix } : null;
  },
};

// Project_1_alovelace_attempt_2026-10-05-14-03-22_hangman.py, or the attempt's own .txt.
const BLACKBOARD = /^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_|(?=\.txt$))/;

/** The assignment's title and the user's name may both hold `_`, so others' names settle it. */
function blackboardAmong(names: readonly string[]): Lms {
  const starts = [...new Set(names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []))];
  const [first = ''] = starts;
  const titles = [...first.matchAll(/_/g)].map(({ index }) => first.slice(0, index + 1));
  const shared = titles.findLast((title) => starts.every((start) => start.startsWith(title)));
  return {
    title: 'Blackboard',
    readName(exported) {
      const [prefix, start = '', time = ''] = BLACKBOARD.exec(exported) ?? [];
      if (!prefix) return null;
      const id = start.slice(shared?.length ?? start.lastIndexOf('_') + 1);
      const name = exported.slice(prefix.length).replace(/^\.txt$/, 'receipt');
      const attempt = Number(time.replaceAll('-', ''));
      return { student: id, id, name, attempt, prefix: prefix.replace(/_?$/, '_') };
    },
  };
}

// 123-456 - Ada Lovelace - Oct 5, 2026 529 PM, as a folder or before " - hangman.py".
const BRIGHTSPACE =
  /^(?<id>\d+)-\d+ - (?<student>.+?) - (?<date>[^-]*\d{4}|\d{4}-\d\d-\d\d),? (?<hour>\d{1,2})\D?(?<minute>\d\d)\s?(?<half>[AP]M)?(?: - |$)/i;

const brightspace: Lms = {
  title: 'Brightspace',
  readName(exported) {
    const match = BRIGHTSPACE.exec(exported);
    if (!match?.groups) return null;
    const { id = '', student = '', date, hour, minute, half = '' } = match.groups;
    const attempt = Date.parse(`${date} ${hour}:${minute} ${half} UTC`) || 0;
    return { student, id, name: exported.slice(match[0].length), attempt, prefix: match[0] };
  },
};

export interface Owner extends ExportedName {
  readonly lms: string;
  /** The file or folder that the LMS named. */
  readonly exported: string;
}

/**
 * Gives the function that says whose one of these files is, where an LMS has named it. A zip's name
 * may have an LMS's form by chance, so every reading of the path is given, the likeliest first.
 */
export function ownerFinder(paths: readonly string[]): (path: string) => Owner[] {
  const systems = [moodle, blackboardAmong(paths.flatMap(partsOf)), brightspace, canvas];
  const inFolder = new Map<string, Set<string | null>>();
  for (const path of paths) {
    const ids = inFolder.get(folderOf(path)) ?? new Set();
    const read = canvas.readName(nameOf(path));
    inFolder.set(folderOf(path), read ? ids.add(read.id) : ids);
  }

  /** lab_1_2_final.py has Canvas's form, but small numbers, and it lies in a student's own folder. */
  function isOwnName(path: string, exported: string): boolean {
    const folder = folderOf(path);
    const isSmall = exported === nameOf(path) && /^(?!.*LATE_)\D+_\d\d?_\d_\D/.test(exported);
    return (
      isSmall &&
      inFolder.get(folder)?.size === 1 &&
      paths.some((other) => !other.startsWith(folder))
    );
  }

  return (path) => {
    const parts = partsOf(path);
    return systems.flatMap((lms) =>
      parts.flatMap((exported, depth) => {
        const read = lms.readName(exported);
        if (!read || (lms === canvas && isOwnName(path, exported))) return [];
        const within = (name: string): string =>
          [name, ...parts.slice(depth + 1)].join('/').replace(/^\//, '');
        const names = { name: within(read.name), firstName: within(read.firstName ?? read.name) };
        return { ...read, ...names, lms: lms.title, exported };
      }),
    );
  };
}
