import { describe, expect, test } from 'vitest';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { supplies } from '../../src/assignments/supplies/supplies.ts';
import { shownText } from '../../src/python/transcript.ts';
import { CORRECT as REVEALS, FAULTY as FAULTY_REVEALS } from '../assignments/reveal-cases.ts';
import { CORRECT as MATCHES, FAULTY as FAULTY_MATCHES } from '../assignments/supplies-cases.ts';
import { basesOf, check, course, programFor } from '../assignments/support.ts';

const GAMES = [
  { assignment: reveal, CORRECT: REVEALS, FAULTY: FAULTY_REVEALS },
  { assignment: supplies, CORRECT: MATCHES, FAULTY: FAULTY_MATCHES },
];

describe.each(GAMES)('$assignment.id', ({ assignment, CORRECT, FAULTY }) => {
  test.for([...basesOf(assignment), ...CORRECT])('passes %s', async (variant) => {
    const { checks, faults } = await check(assignment, variant);
    expect(faults.map(({ title, expected }) => [title, expected])).toEqual([]);
    expect(checks.filter(({ verdict }) => verdict !== 'pass')).toEqual([]);
  });

  test.for(FAULTY)('finds %s in %s with %j', async (faulty) => {
    const { faults } = await check(assignment, faulty);
    expect(faults.map(({ mistake }) => mistake)).toEqual([faulty[0]]);
    const { replay, events } = faults[0]!.evidence;
    const program = programFor(assignment, faulty);
    const [again] = await course.run([{ files: course.files, ...replay, program }]);
    expect(shownText(again!.events)).toContain(shownText(events));
  });
});
