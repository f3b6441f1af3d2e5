import type { Lms } from './lms.ts';

// anon_aB3xZ_88213_hangman.py
const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[a-z\d]+)_(?:(?<attempt>\d+)_|(?=(?:text|link)\.html$))/i;
// lovelaceada_LATE_4107_88213_hangman.py, or lovelaceada_4107_text.html for a typed answer. A
// group's name may end in a small number of its own, as in lab_2_4107_88213_hangman.py.
const NAMED =
  /^(?<student>.+?(?:_\d{1,2}(?=_(?:LATE_)?\d+_(?:\d+_|(?:text|link)\.html$)))?)_(?<late>LATE_)?(?<id>\d+)_(?:(?<attempt>\d+)_(?=.)|(?=(?:text|link)\.html$))/i;
// Students put dates and versions in their own files' names, as in hangman_10_12_final.py.
const OWN_NAME =
  /^(hangman|reveal|supplies)_\d{1,4}_\d{1,2}_(?!LATE_|\d{3})|^\D+_(20\d\d_[01]?\d_[0-3]?\d|[0-3]\d_[0-3]\d_20\d\d)(?!\d)/i;

export const canvas: Lms = {
  title: 'Canvas',
  readName(exported) {
    const match = ANONYMOUS.exec(exported) ?? NAMED.exec(exported);
    // Canvas makes no folders.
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
