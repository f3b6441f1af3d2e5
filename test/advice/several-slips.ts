// Games with two or three common slips each, planted in one right game by a fixed rule.
import { readFileSync } from 'node:fs';

export const RIGHT_GAME = readFileSync('test/advice/fixtures/right-game.py', 'utf8');

/** Each changes one line. */
const SLIPS: [from: string, to: string][] = [
  ['random.choice(words)', 'random.choice[words]'],
  ['if letter not in letters', 'if letter in letters'],
  ['letters.append(letter)', 'letters = letters.append(letter)'],
  ['return word, letters', 'return letters, word'],
  ['if letter in correct_guesses', 'if letter in correct_guess'],
  ['shown += letter', 'shown = letter'],
  ['    return shown', '        return shown'],
  ['    global attempts', '    # One game'],
  ['while attempts > 0', 'while attempts >= 0'],
  ["').lower()", "')"],
  ['len(guess) != 1', 'len(guess) > 1'],
  ['guess.isalpha()', 'guess.isalpha'],
  ['if guess in guessed_letters', 'if guess in correct_letters'],
  ['if guess in word:', 'if guess in words:'],
  ['correct_letters.append(guess)', 'correct_letters.append(word)'],
  ['attempts -= 1', 'attempts - 1'],
  ['== len(word_letters)', '== len(word)'],
  ['            break', '            continue'],
  ['    if attempts > 0:', '    if attempts >= 0:'],
  ["print('Congratulations", "Print('Congratulations"],
  ['if guess in word:', 'if guess in word'],
];

export const SEVERAL_SLIPS = SLIPS.map((_, index) => {
  const offsets = index % 2 === 0 ? [0, 5] : [0, 4, 11];
  const slips = offsets.map((offset) => SLIPS[(index + offset) % SLIPS.length]!);
  const source = slips.reduce((text, [from, to]) => text.replace(from, to), RIGHT_GAME);
  const right = RIGHT_GAME.split('\n');
  const lines = source.split('\n').flatMap((line, at) => (line === right[at] ? [] : at + 1));
  return { file: slips.map(([, to]) => to.trim()).join(' · '), lesson: 'end-game', source, lines };
});
