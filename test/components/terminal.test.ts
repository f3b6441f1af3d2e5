import { expect, test } from 'vitest';
import { shownText } from '../../src/python/transcript.ts';
import {
  continueSession,
  describeLastTurn,
  spellBlanks,
} from '../../src/components/workbench/terminal/session.ts';
import { splitAtLastClear } from '../../src/components/workbench/terminal/Transcript.tsx';

const printed = (text) => ({ kind: 'output', text });
const asked = (prompt, answer) => ({ kind: 'input', prompt, answer, site: '1' });
const WAITING = { kind: 'waiting' };
const first = {
  request: {},
  events: [printed('---\n'), asked('Guess: ', null)],
  ending: WAITING,
  hasDiverged: false,
};
const replayed = (events, ending = WAITING) => continueSession(first, {}, { events, ending });

test.each([
  ['colour codes', ['\x1b[1;32mYes\x1b[0m\n'], 'Yes\n'],
  ['a code spread over two prints', ['\x1b[3', '1mNo'], 'No'],
  ['codes that clear the screen', ['\x1bc\x1b[2J\x1b[Ha'], 'a'],
  ['a window title', ['\x1b]0;Hangman\x07a'], 'a'],
  ['a line that was written over', ['3\r2\r1\r\ngo'], '1\ngo'],
  ['the bell', ['a\x07\tb'], 'a\tb'],
])('the terminal drops %s', (_, texts, shown) => {
  expect(shownText(texts.map(printed))).toBe(shown);
});

test.each(['\x1b[2J', '\x1b[H\x1b[2J', '\x1bc', '\x1b[H\x1b[J'])('%j clears the screen', (code) => {
  const events = [printed(`one\n${code}`), asked('Guess: ', 'a'), printed(`two\n${code}three`)];
  const { cleared, onScreen } = splitAtLastClear(events);
  expect([shownText(cleared), shownText(onScreen)]).toEqual(['one\nGuess: a\ntwo\n', 'three']);
});

test('only what follows the typed line is read aloud', () => {
  const session = replayed([
    printed('---\n'),
    asked('Guess: ', 'a'),
    printed('-a-\n'),
    asked('Guess: ', null),
  ]);
  expect(describeLastTurn(first)).toBe('blank, blank, blank.\n');
  expect(describeLastTurn(session)).toBe('blank, a, blank.\nGuess: ');
  expect(session.hasDiverged).toBe(false);
});

test.each([
  ['Word: _ P P _ \n', 'Word: blank, P, P, blank.\n'],
  ['Yes!\nni*o\n', 'Yes!\nn, i, blank, o.\n'],
  ['apple\n', 'apple\n'],
  ['Good-bye\n', 'Good-bye\n'],
  ['No - try a new one\n', 'No - try a new one\n'],
  ['Left: -1\n', 'Left: -1\n'],
])('%j is read aloud as %j', (text, spoken) => {
  expect(spellBlanks(text)).toBe(spoken);
});

test('notices a replay that does not begin with the old transcript', () => {
  expect(replayed([printed('----\n'), asked('Guess: ', 'a')]).hasDiverged).toBe(true);
});

test('keeps the old transcript when a replay is cut off with none', () => {
  const ending = { kind: 'runaway', limit: 'time', place: null };
  expect(replayed([], ending)).toMatchObject({ events: first.events, ending, hasDiverged: false });
});
