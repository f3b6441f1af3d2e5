// Each sentence of a lesson's task, left undone.
import { expect, test } from 'vitest';
import { lineSaying } from '../../src/assignments/reading/meaning.ts';
import { checkLesson, edited, lessonFile, mistakesIn, type Edit } from './support.ts';

const PICK = 'random.choice(words)';
const REMEMBER = 'correct_letters.append(guess)';
const HIT = /print\('Good guess.*/;
const MISS = /print\('Not in the word.*/;

test.each<[string, string, ...Edit[]]>([
  ['choose-word', 'error', ['= choose_word()', '= chooseword()']],
  ['choose-word', 'word-never-picked', [PICK, 'words[random.randint(1, 4)]']],
  ['choose-word', 'not-a-word', [PICK, "random.choice('words')"]],
  ['validate-guess', 'missing-continue', [/(already.*)\s+continue/, '$1']],
  ['validate-guess', 'missing-continue', [/(not a letter.*)\s+continue/, '$1']],
  ['check-guess', 'hit-not-remembered', [REMEMBER, 'pass']],
  ['check-guess', 'hit-not-remembered', [REMEMBER, 'word_letters.append(guess)']],
  ['check-guess', 'hit-not-remembered', ['attempts -= 1', `attempts -= 1; ${REMEMBER}`]],
  [
    'check-guess',
    'replies-alike',
    [HIT, "print('Turn', len(guessed_letters))"],
    [MISS, "print('Turn', len(guessed_letters))"],
  ],
  ['check-guess', 'replies-swapped', [MISS, "print('Correct!')"], [HIT, "print('Wrong!')"]],
  ['check-guess', 'never-lost', ['attempts -= 1', 'attempts += 1']],
  ['game-loop', 'single-miss', ['attempts = 6', 'attempts = 1']],
  ['end-game', 'ending-opposite', [/'Congratulations.*'/, "'You lose!'"]],
])('%s finds %s (%#)', async (slug, mistake, ...edits) => {
  const report = await checkLesson(slug, edited(lessonFile(slug, 'solution'), ...edits));
  expect(mistakesIn(report)).toEqual([mistake]);
});

test('the list of hits may have another name, but it must be there', async () => {
  const renamed = edited(lessonFile('check-guess', 'solution'), [/correct_letters/g, 'hits']);
  expect((await checkLesson('check-guess', renamed)).verdict).toBe('pass');
  const unused = edited(renamed, ['hits.append(guess)', 'pass']);
  expect((await checkLesson('check-guess', unused)).parts['hit.remembered']).toBe('unchecked');
});

test('a cause is given only to code that holds what it names', async () => {
  const causeFor = async (line: string) => {
    const source = edited(lessonFile('check-guess', 'solution'), ['attempts -= 1', line]);
    return (await checkLesson('check-guess', source)).faults[0]!.cause;
  };
  expect(await causeFor('attempts - 1')).toContain('`attempts - 1`');
  expect(await causeFor('pass  # attempts - 1')).toBeNull();
});

test.each([
  ['lost', 'You lose!', true],
  ['lost', "You're dead. The word was kiwi", true],
  ['lost', 'You lost 2 lives on the way', false],
  ['lost', 'You lost: 0', false],
  ['lost', 'You nearly ran out of attempts', false],
  ['lost', 'You used 2 out of tries allowed', false],
  ['lost', 'Game over', false],
  ['won', 'YOU WON: kiwi', true],
  ['won', 'You won 0 games', false],
  ['won', 'Can you win next time?', false],
  ['won', 'May you win next time', false],
  ['won', 'You got it wrong', false],
  ['won', 'You guessed the word incorrectly', false],
  ['hit', 'Nice try', false],
  ['hit', 'Good guess, but no.', false],
  ['miss', 'Wrong guesses: 0', false],
  ['miss', "z isn't in the word", true],
] as const)('does it plainly say %s? %s', (meaning, line, says) => {
  expect(lineSaying(meaning, [line]) !== undefined).toBe(says);
});
