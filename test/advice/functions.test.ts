// The search on exercises whose right answers are known.
import { beforeAll, expect, test } from 'vitest';
import { textAfter } from '../../src/advice/mend.ts';
import { casesAssignment } from '../../src/assignments/cases/judge-cases.ts';
import { readCases } from '../../src/assignments/cases/read-cases.ts';
import type { Assignment } from '../../src/checker/assignment.ts';
import { context, edited, programFrom, type Edit } from '../checker/support.ts';
import { firstFault } from './support.ts';

const SOLUTION = `def cheap(prices, most):
    names = []
    for row in prices:
        if row[1] <= most:
            names.append(row[0])
    return names
`;
const CASES = `cases = [
    "cheap([('pen', 3), ('ink', 9), ('pad', 5)], 6)",
    "cheap([('ink', 8), ('map', 2)], 4)",
    "cheap([], 7)",
]`;

let assignment: Assignment;
beforeAll(async () => {
  const { cases } = await readCases({ 'solution.py': SOLUTION, 'cases.py': CASES }, context);
  assignment = casesAssignment({ id: 'cheap', title: 'Cheap', fileName: 'hangman.py' }, cases);
});

const faultIn = (source: string) => firstFault(assignment, programFrom(source), context);

/** The file after each change that is offered, with how many changes were said to follow it. */
async function follow(source: string): Promise<{ source: string; later: number }[]> {
  const mend = (await faultIn(source))?.mend;
  if (!mend) return [];
  const next = textAfter(programFrom(source), mend.change);
  return [{ source: next, later: mend.later?.length ?? 0 }, ...(await follow(next))];
}

test('three slips are handed out one by one', async () => {
  const slips: Edit[] = [
    ['names.append', 'names = names.append'],
    ['row[1] <=', 'row[1] >'],
    ['return names', 'print(names)'],
  ];
  const steps = await follow(edited(SOLUTION, ...slips));
  expect(steps.map(({ later }) => later)).toEqual([2, 1, 0]);
  expect(steps.at(-1)!.source).toBe(SOLUTION);
});

test('a slip that the teacher’s cases miss is mended before the one that would earn a tick', async () => {
  const steps = await follow(edited(SOLUTION, ['<=', '<'], ['return names', 'return prices']));
  expect(steps.map(({ source }) => source)).toEqual([
    edited(SOLUTION, ['return names', 'return prices']),
    SOLUTION,
  ]);
});

test('an edit that passes the cases by luck is not offered', async () => {
  // `not in` would pass all three of the teacher's cases.
  const steps = await follow(edited(SOLUTION, ['row[1] <= most', "'i' in row[0]"]));
  expect(steps.map(({ source }) => source).join()).not.toContain("'i' not in row[0]:");
});

test('with no proof, slip or error, the function is named, and no line', async () => {
  const fault = await faultIn('def cheap(prices, most):\n    return []\n');
  expect(fault).toMatchObject({ basis: 'none', place: null, within: '`cheap`', proved: false });
});
