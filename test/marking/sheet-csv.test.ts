import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { markSheetCsv as csvOf } from '../../src/marking/sheet-csv.ts';
import { markFor, reportFailing, SCHEME } from './marks.ts';

const markSheetCsv = (marks) => csvOf(marks, SCHEME, new Map());

const rowsOf = (csv: string) => Papa.parse<string[]>(csv, { delimiter: ',' }).data.slice(1, -1);

test('the CSV has a byte-order mark, the public columns and CRLF line ends', () => {
  const report = { ...reportFailing({ loss: 'No `word`, no end' }), missesAllowed: null };
  expect(markSheetCsv([markFor('Zoë'), markFor('Bo', report)])).toBe(
    '\ufeffstudent,path,verdict,runs,choose-word,display-word,opening-blanks,secret-kept,' +
      'invalid-guess,repeated-guess,letter-case,hit,miss,win,loss,misses-allowed,remarks,' +
      'id,late,points,out-of,points-if-mended,needs-a-look,place,comment,same-as\r\n' +
      `Zoë,Zoë.py,pass,${'pass,'.repeat(12)}6,,,false,12,12,,,,,\r\n` +
      `Bo,Bo.py,fail,${'pass,'.repeat(11)}fail,,"No word, no end.",,false,11,12,,,,,\r\n`,
  );
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '=A1,"x"'])('%j stays text', (name) => {
  const [row] = rowsOf(markSheetCsv([markFor(name, reportFailing({ hit: name }))]));
  expect([row?.[0], row?.[1], row?.[16]]).toEqual([`'${name}`, `'${name}.py`, `'${name}.`]);
});

test('no name breaks a row, starts a formula or carries a control character', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'a=+-@,;"\' \t\r\n\x1bé') });
  await fc.assert(
    fc.property(name, (student) => {
      const rows = rowsOf(markSheetCsv([markFor(student)]));
      expect(rows.map((row) => row.length)).toEqual([26]);
      for (const cell of rows.flat()) expect(cell).not.toMatch(/^\s*[=+\-@]|\p{Cc}/u);
    }),
  );
});
