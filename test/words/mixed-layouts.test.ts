import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayLackWords } from '../../src/words/describe-list.ts';
import { readWordList } from '../../src/words/read-word-list.ts';

const ANIMALS = 'otter weasel badger stoat heron vole pike newt toad ñandú mink crane'.split(' ');

test.each([
  ['• otter\t• weasel\n• badger\t• stoat\n• heron', 'otter weasel badger stoat heron'],
  ['otter\tweasel\nbadger\tstoat\nheron\nvole\npike', 'otter weasel badger stoat heron vole pike'],
  ['otter, badger, heron and weasel', 'otter badger heron weasel'],
  ['1. otter.\n2. badger.', 'otter badger'],
  ['Otter, badger, or heron?', 'otter badger heron'],
  ['- otter   - weasel\n- badger', 'otter weasel badger'],
  ['a) otter; b) weasel; c) badger.', 'otter weasel badger'],
  ['i. otter!\nii. weasel!\niii. badger!', 'otter weasel badger'],
  ['“otter.”\n“weasel”.', 'otter weasel'],
  ['the, and, or, but', 'the and or but'],
  ['- otter - a river hunter\n- vole - a small digger', 'otter vole'],
  ['1. otter - it swims\t2. vole - it digs\n3. pike - a fish', 'otter vole pike'],
  ['word,hint\notter,it swims\nvole,it digs', 'otter vole'],
  ['Week 3 spellings\n1. otter (n.)\n2. vole (n.)', 'otter vole'],
])('%j is read whole', (text, words) => {
  const read = readWordList(text);
  expect(read.words.join(' ')).toBe(words);
  expect(mayLackWords(read.report)).toBe(false);
});

test.each([
  ['otter\nsea lion\nvole', 'otter vole'],
  ['otter\nfish and chips\nvole', 'otter vole'],
  ['otter\nvole\nLearn these words, please\npike', 'otter vole pike'],
  ['otter\tweasel\nvole\tsea lion\npike\tred fox', 'otter vole pike'],
  ['id,word\n1,otter\n2,fish and chips\n3,vole', 'otter vole'],
  ['Otter\n\nvole\npike', 'vole pike'],
  ['colour (color)\ngrey', 'colour grey'],
  ['id,word\n1,otter\nvole\n3,pike', 'otter pike'],
])('%j may lack a word', (text, words) => {
  const read = readWordList(text);
  expect(read.words.join(' ')).toBe(words);
  expect(mayLackWords(read.report)).toBe(true);
});

const MARKS = ['', '', '• ', '•\t', '- ', '* ', 'N. ', 'N) ', 'N.\t', '(N) ', 'a) '];
const lineStyle = fc.record({
  width: fc.integer({ min: 1, max: 4 }),
  mark: fc.constantFrom(...MARKS),
  marksEach: fc.boolean(),
  gap: fc.constantFrom('\t', ', ', ',', '; ', ' | ', '    '),
  stop: fc.constantFrom('', '', '.', '!'),
  end: fc.constantFrom('', '', '.', ',', ';'),
  saysAnd: fc.boolean(),
});

function write(words: string[], styles) {
  const lines = [];
  for (let done = 0; done < words.length;) {
    const { width, mark, marksEach, gap, stop, end, saysAnd } =
      styles[lines.length % styles.length];
    const cells = words.slice(done, done + width).map((word, at) => {
      const before = at === 0 || marksEach ? mark.replace('N', `${done + at + 1}`) : '';
      return before + word + stop;
    });
    done += width;
    const isSentence = saysAnd && gap === ', ' && cells.length > 2 && !marksEach;
    if (isSentence) cells.push(cells.splice(-2).join(' and '));
    lines.push(cells.join(gap) + end);
  }
  return lines.join('\n');
}

test('words in mixed layouts all come back, at once or after a question', async () => {
  const known = fc.shuffledSubarray(ANIMALS, { minLength: 2 });
  await fc.assert(
    fc.property(known, fc.array(lineStyle, { minLength: 1, maxLength: 3 }), (words, styles) => {
      const text = write(words, styles);
      const first = readWordList(text);
      const read = first.outcome === 'choose-column' ? readWordList(text, 'all') : first;
      expect(read.words, JSON.stringify(text)).toEqual(words);
    }),
    { seed: 25, numRuns: 600 },
  );
});
