// A class as Canvas and Moodle export it.
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';

export const CANVAS_HEAD = `Student,ID,SIS User ID,Section,Essay (5511),Hangman (5512),Current Score
    Points Possible,,,,5.00,24.00,(read only)
`;

export const canvasRow = (name: string, id: number, grade = '') =>
  `"${name}",${id},00${id},CS 1,4.50,${grade},90\n`;

export const MOODLE_HEAD =
  '\ufeffID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Bewertung);Feedback als Kommentar\r\n';

export const moodleRow = (
  name: string,
  id: number,
  { grade = '', open = 'Ja', comment = '' } = {},
) => `Teilnehmer/in${id};"${name}";"Abgegeben; spät";${grade};6,00;${open};-;${comment}\r\n`;

const rowsOf = (csv: string, delimiter = ',') =>
  Papa.parse<string[]>(csv, { delimiter, skipEmptyLines: true }).data;

/** Every cell that differs, by the cell in `idColumn` and its own heading. Throws if the shape differs. */
export function changesIn(before: string, after: string, idColumn: number, delimiter = ',') {
  const [old, filled] = [rowsOf(before, delimiter), rowsOf(after, delimiter)];
  const shape = (rows: string[][]) => rows.map((row) => row.length).join();
  if (shape(old) !== shape(filled)) throw new Error('The rows or columns have changed.');
  return Object.fromEntries(
    filled.flatMap((row, y) =>
      row.flatMap((cell, x) =>
        cell === old[y][x] ? [] : [[`${row[idColumn]} ${old[0][x]}`, cell]],
      ),
    ),
  );
}

/** What Canvas would import from this file: each student's grade, by id. It may hold nothing else. */
export function gradesForCanvas(csv: string, heading = 'Hangman (5512)') {
  const [header, ...rows] = rowsOf(csv);
  if (header.join() !== `Student,ID,SIS User ID,Section,${heading}`)
    throw new Error(`The columns are ${header.join()}.`);
  return Object.fromEntries(rows.map((row) => [row[1], row[4]]));
}

export function unzipped(zip: Uint8Array) {
  return Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}
