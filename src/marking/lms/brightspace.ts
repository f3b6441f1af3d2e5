import type { Lms } from './lms.ts';

// 123-456 - Ada Lovelace - Oct 5, 2026 529 PM, as a folder or before " - hangman.py".
const NAME =
  /^(?<id>\d+)-\d+ - (?<student>.+?) - (?<date>[^-]*\d{4}|\d{4}-\d\d-\d\d),? (?<hour>\d{1,2})\D?(?<minute>\d\d)\s?(?<half>[AP]M)?(?: - |$)/i;

export const brightspace: Lms = {
  title: 'Brightspace',
  readName(exported) {
    const match = NAME.exec(exported);
    if (!match?.groups) return null;
    const { id = '', student = '', date, hour, minute, half = '' } = match.groups;
    const attempt = Date.parse(`${date} ${hour}:${minute} ${half} UTC`) || 0;
    return { student, id, name: exported.slice(match[0].length), attempt, prefix: match[0] };
  },
};
