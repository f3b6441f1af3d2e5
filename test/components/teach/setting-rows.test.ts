import { expect, test } from 'vitest';
import { settingRows } from '../../../src/components/teach/guide/setting-rows.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';

const COURSE_FILE = `# About this file.

# The name,
# on every page.
title: "Old"

# Which column.
# wordColumn: "Animal"

# Choices.
reveal:
  # How long.
  wordLength:
    min: 3
`;

test('each setting has its comment from the file and its value from the course', () => {
  expect(settingRows({ ...DEFAULT_SETTINGS, title: 'New' }, COURSE_FILE)).toEqual(
    expect.arrayContaining([
      { key: 'title', meaning: 'The name, on every page.', value: '"New"' },
      { key: 'wordColumn', meaning: 'Which column.', value: 'not set' },
      { key: 'reveal', meaning: 'Choices.', value: null },
      { key: 'reveal.wordLength', meaning: 'How long.', value: '3 to 8' },
      { key: 'supplies.bank', meaning: '', value: '12 words' },
    ]),
  );
});

test('a setting that was deleted from the file is still listed', () => {
  const keys = settingRows(DEFAULT_SETTINGS, '').map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining([...Object.keys(DEFAULT_SETTINGS), 'hangman.blank']));
});
