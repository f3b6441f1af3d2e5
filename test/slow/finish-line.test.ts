// The board has to follow every style of program that the checker passes.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownGame } from '../../src/assignments/finish-line/own-game.ts';
import { hangman } from '../../src/assignments/hangman/hangman.ts';
import { createRunner } from '../../src/checker/runner.ts';
import { programOf } from '../../src/python/program.ts';
import { shownText } from '../../src/python/transcript.ts';
import { course } from '../assignments/support.ts';

const FREE = 'test/slow/fixtures/free-programs';
const labels = JSON.parse(readFileSync(`${FREE}/labels.json`, 'utf8'));
const PROGRAMS = [
  ...['reveal', 'supplies'].flatMap((game) => {
    const folder = `test/assignments/programs/${game}`;
    return readdirSync(folder).map((name) => [game, `${folder}/${name}`]);
  }),
  ...Object.keys(labels)
    .filter((name) => labels[name] === 'pass')
    .map((name) => ['hangman', `${FREE}/${name}`]),
];
const ANSWERS = {
  hangman: ['', 'n', '1', 'y'],
  reveal: ['5', '1', '', 'y'],
  supplies: ['1', 'zebra', 'window', 'guitar', '', 'yes'],
};

test.for(PROGRAMS)('%s is followed to a score in %s', async ([assignment, path]) => {
  const program = programOf('game.py', readFileSync(path, 'utf8'));
  const game = ownGame(assignment, program, { ...course, playOnly: true });
  const letters = [...'eaoirtnslcudpmhgbfykwvxzjq'];
  const timesAsked = new Map<string, number>();
  let showing = await game.start(77);
  if (assignment === 'hangman') {
    // These programs open with menus of their own, so the checker's way in is borrowed.
    const options = { ...course, playOnly: true };
    const { first } = await hangman.prepare(createRunner(program, options), options);
    for (const line of first.opening.lines) showing = await game.type(line);
  }

  for (let lines = 0; lines < 90 && !showing.figure && showing.ending.kind === 'waiting'; lines++) {
    const { scene, events } = showing;
    const prompt = shownText(events.slice(-1));
    const times = timesAsked.get(prompt) ?? 0;
    timesAsked.set(prompt, times + 1);
    const other = scene.choices?.[0] ?? ANSWERS[assignment][times % ANSWERS[assignment].length];
    showing = await game.type(scene.asksForLetter ? letters.shift()! : other);
    expect(showing.hasLostTrack).toBe(false);
  }
  expect(showing.figure?.rows, shownText(showing.events).slice(-900)).toHaveLength(1);
});
