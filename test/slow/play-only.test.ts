// Model-written programs in the shapes that beginners use, none of them on the skeleton.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkHangman, checksThat, context, edited, type Edit } from '../checker/support.ts';

const read = (name: string) => readFileSync(`test/slow/fixtures/free-programs/${name}`, 'utf8');
const play = (source: string) => checkHangman(source, { ...context, playOnly: true });

/** `pass`, `unchecked`, or a check that must fail. */
const LABELS: Record<string, string> = JSON.parse(read('labels.json'));

test.each(Object.entries(LABELS))('%s: %s', async (name, label) => {
  const report = await play(read(name));
  if (label === 'pass' || label === 'unchecked') expect(report.verdict).toBe(label);
  else expect(checksThat('fail', report)).toContain(label);
});

test.each<[string, string, ...Edit[]]>([
  [
    'calls-itself-again',
    'win',
    ['    already = []\n    hangman()', '    hangman()'],
    ['def main', 'already = []\ndef main'],
  ],
  ['calls-itself-again', 'win', ['    count = 0\n', ''], ['def main', 'count = 0\ndef main']],
  ['index-into-split-text', 'choose-word', ['            secret = getRandomWord(words)\n', '']],
  [
    'index-into-split-text',
    'win',
    ["            missed = correct = ''\n", "            correct = ''\n"],
  ],
  ['index-into-split-text', 'runs', ['len(wordList) - 1', 'len(wordList)']],
  ['index-into-split-text', 'choose-word', ['otter', 'Otter']],
  [
    'whole-word-guesses',
    'win',
    ['    tries = 6\n', '    global tries\n'],
    ['def get_word', 'tries = 6\ndef get_word'],
  ],
  [
    'whole-word-guesses',
    'display-word',
    ['[i for i, letter in enumerate(word) if letter == guess]', '[word.index(guess)]'],
  ],
  ['whole-word-guesses', 'win', ['    if guessed:', '    if not guessed:']],
  ['only-an-index', 'choose-word', ['random.randrange(len(f))', '3']],
  [
    'shuffled-rounds',
    'loss',
    ['while left and', 'while left >= 0 and'],
    ['if left:', 'if left >= 0:'],
  ],
  [
    'shuffled-rounds',
    'repeated-guess',
    ['            used.add(ch)\n            left', '            left'],
  ],
  [
    'categories-and-rules',
    'secret-kept',
    ['print("Good luck", name)', 'print("Good luck", name, answer)'],
  ],
  ['categories-and-rules', 'letter-case', ['input("Letter? ").lower()', 'input("Letter? ")']],
  [
    'hint-dictionary',
    'hit',
    ['        print("Right!")', '        print("Wrong!")'],
    ['        print("Wrong!")\n        state', '        print("Right!")\n        state'],
  ],
  ['hint-dictionary', 'loss', ['"lives": 6', '"lives": 1']],
  [
    'menu-each-turn',
    'miss',
    ['self.errors += 1\n                    print("Miss!")', 'print("Miss!")'],
  ],
  ['phrases-with-spaces', 'choose-word', [' or c == " "', '']],
  ['any-key-plays-again', 'win', ['    vidas = 7\n', ''], ['while True', 'vidas = 7\nwhile True']],
  ['used-up-letters', 'opening-blanks', ['print(*board)\nwhile', 'while']],
  ['used-up-letters', 'win', ['if "_" not in board', 'if len(right) == len(original)']],
  [
    'tiny-words',
    'hit',
    ['        print("There it is!")', '        print("There it is!")\n        lives -= 1'],
  ],
])('%s with a slip fails %s', async (name, id, ...edits) => {
  expect(checksThat('fail', await play(edited(read(`${name}.py`), ...edits)))).toContain(id);
});
