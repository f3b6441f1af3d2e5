import type { Lms } from './lms.ts';

// Project_1_alovelace_attempt_2026-10-05-14-03-22_hangman.py, or the attempt's own .txt.
const NAME = /^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_|(?=\.txt$))/;

/** The assignment's title and the user's name may both hold `_`, so others' names settle it. */
export function blackboardAmong(names: readonly string[]): Lms {
  const starts = [...new Set(names.flatMap((name) => NAME.exec(name)?.[1] ?? []))];
  const [first = ''] = starts;
  const titles = [...first.matchAll(/_/g)].map(({ index }) => first.slice(0, index + 1));
  const shared = titles.findLast((title) => starts.every((start) => start.startsWith(title)));
  return {
    title: 'Blackboard',
    readName(exported) {
      const [prefix, start = '', time = ''] = NAME.exec(exported) ?? [];
      if (!prefix) return null;
      const id = start.slice(shared?.length ?? start.lastIndexOf('_') + 1);
      const name = exported.slice(prefix.length).replace(/^\.txt$/, 'receipt');
      const attempt = Number(time.replaceAll('-', ''));
      return { student: id, id, name, attempt, prefix: prefix.replace(/_?$/, '_') };
    },
  };
}
