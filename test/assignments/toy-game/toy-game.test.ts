import { expect, test } from 'vitest';
import { checkProgram } from '../../../src/checker/check-program.ts';
import { programOf } from '../../../src/python/program.ts';
import { checksThat, context, edited, type Edit } from '../../checker/support.ts';
import { spellingBee } from './toy-game.ts';

const BEE = `import random
input('What is your name? ')
secret = random.choice(['honey', 'pollen'])
tried, stings = [], 0
while stings < 3 and not set(secret) <= set(tried):
    guess = input('Buzz: ').lower()
    if len(guess) != 1 or not guess.isalpha():
        print('Only one at a time, from a to z.')
    elif guess in tried:
        print('You had that one.')
    elif guess in secret:
        tried.append(guess)
        print('Correct!')
    else:
        tried.append(guess)
        stings += 1
        print('Wrong!')
print('You win!' if stings < 3 else 'You lose. It was ' + secret)
`;

const check = (...edits: Edit[]) =>
  checkProgram(spellingBee, programOf('bee.py', edited(BEE, ...edits)), context);

test('a fourth game passes every shared rule', async () => {
  expect(checksThat('pass', await check())).toHaveLength(spellingBee.checks.length);
});

test.each<[string, Edit]>([
  ['runs', ["' + secret", "' + stings"]],
  ['invalid-guess', [' or not guess.isalpha()', '']],
  ['repeated-guess', ["one.')", "one.'); stings += 1"]],
  ['letter-case', ['.lower()', '']],
  ['secret-kept', ['tried, stings =', 'print(secret)\n$&']],
  ['replies', ["'Wrong!'", "'Good guess!'"]],
  ['endings', ['if stings < 3 else', 'if stings == 3 else']],
])('a slip in it fails %s alone', async (id, edit) => {
  expect(checksThat('fail', await check(edit))).toEqual([id]);
});
