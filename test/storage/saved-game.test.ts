import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hangmanScore } from '../../src/engine/hangman.ts';
import { matchTotals } from '../../src/engine/match.ts';
import { readMatch, readSitting, writeGame } from '../../src/storage/saved-game.ts';

const SITTING = readFileSync('test/fixtures/saved-games/sitting-v1.json', 'utf8');
const MATCH = readFileSync('test/fixtures/saved-games/match-v1.json', 'utf8');

test('games saved in format 1 open whole', () => {
  expect(readSitting(SITTING)).toEqual(JSON.parse(SITTING));
  expect(readSitting(SITTING)?.rounds.map(hangmanScore)).toEqual([5, 0]);
  expect(readMatch(MATCH)).toEqual(JSON.parse(MATCH));
  expect(matchTotals(readMatch(MATCH)!)).toEqual({ 1: 2, 2: 0 });
});

test.each([
  ['sitting-v2.json', readSitting],
  ['match-v2.json', readMatch],
  ['match-v2-next-opponent.json', readMatch],
])('%s opens whole, and a later format is not misread', (name, read) => {
  const text = readFileSync(`test/fixtures/saved-games/${name}`, 'utf8');
  expect(JSON.parse(writeGame(read(text)!))).toEqual(JSON.parse(text));
  expect(read(text.replace('"version":2', '"version":3'))).toBeNull();
});

test.each(['', 'null', '[]', '{}', SITTING.slice(0, 80)])('damaged text %# is no game', (text) => {
  expect([readSitting(text), readMatch(text)]).toEqual([null, null]);
});

test('a game that could not have been played is no game', () => {
  expect(readSitting(SITTING.replace('"grape"', '"GRAPE"'))).toBeNull();
  expect(readSitting(SITTING.replace('["e","x"]', '["e","e"]'))).toBeNull();
  expect(readSitting(SITTING.replace('"missesAllowed":6', '"missesAllowed":1'))).toBeNull();
  expect(readMatch(MATCH.replace('"turnIndex":1', '"turnIndex":2'))).toBeNull();
  expect(readMatch(MATCH.replace('["tape","glue"]', '["tape"]'))).toBeNull();
});
