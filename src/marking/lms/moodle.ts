import type { Lms } from './lms.ts';

// Ada Lovelace_41_assignsubmission_file, as a folder or as the start of a file's name.
const NAME = /^(.+?)_(?:(\d+)_)?assignsubmission_[a-z]*_?/;

export const moodle: Lms = {
  title: 'Moodle',
  readName(exported) {
    const [prefix, student = '', id = null] = NAME.exec(exported) ?? [];
    return prefix ? { student, id, name: exported.slice(prefix.length), prefix } : null;
  },
};
