import { expect, test } from 'vitest';
import { decodeText } from '../../src/words/decode-text.ts';

const ENGLISH = 'the rest of the words in the list\n';

test.each([
  'café',
  'café\nniño\nmañana',
  `# José\n${ENGLISH.repeat(3)}`,
  `${ENGLISH.repeat(2000)}señor`,
])('a few accents read the same in every encoding (%#)', (text) => {
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'latin1'), utf16(), utf16().swap16()]) {
    expect(decodeText(bytes)?.text).toBe(text);
  }
});
