import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';
import { workbenchOn } from './support/workbench.ts';

const MAIN = `import random
from art import mask

word = random.choice(open('words.txt').read().split())
tried = []
lives = 6
while lives > 0 and '-' in mask(word, tried):
    print(mask(word, tried))
    guess = input('Letter: ').lower()
    print('\\033[2J')
    if len(guess) != 1 or not guess.isalpha():
        print('Type one letter.')
    elif guess in tried:
        print('You already tried that.')
    else:
        tried.append(guess)
        if guess in word:
            print('Correct!')
        else:
            lives -= 1
            print('Wrong!')
print('You win!' if lives > 0 else 'You lose!', 'The word was', word)
`;
const ART = `def mask(word, tried):
    return ''.join(c if c in tried else '-' for c in word)
`;
const FILES = {
  'main.py': MAIN,
  'art.py': ART.replace('tried else', 'tired else'),
  'words.txt': 'apple\nbanana\norange\n',
};

test('a zip of a game of its own design is edited, played and checked, and a notebook opens', async ({
  page,
}) => {
  await page.goto('my-game/');
  const workbench = workbenchOn(page);
  const files = workbench.root.getByRole('combobox', { name: 'File' });
  async function open(name: string, content: string | Uint8Array) {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open files' }).click();
    await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  const entries = Object.entries(FILES).map(([name, text]) => [`game/${name}`, strToU8(text)]);
  await open('game.zip', zipSync(Object.fromEntries(entries)));
  await expect(page.getByText('Opened main.py and 2 other files.')).toBeVisible();
  await page.reload();
  await workbench.press('Run');
  await expect(workbench.terminal).toContainText('NameError on art.py, line 2.');
  await expect(files).toHaveValue('art.py');
  await expect(workbench.root.locator('.marked-fault')).toContainText('tired');

  await workbench.run(ART);
  await workbench.answer('z');
  await expect(workbench.terminal.locator('form')).toHaveText(/^\s*Wrong!\s+-+\s+Letter: Enter$/);
  await workbench.terminal.getByText('Before the screen was cleared').click();
  await expect(workbench.terminal.locator('.typed')).toBeVisible();

  await workbench.press('Check');
  await workbench.results.getByText(/checks passed/).click();
  await expect(workbench.results.locator('.check-group')).toHaveText([
    'How it plays',
    'The skeleton’s functions',
  ]);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await workbench.press('Check only how it plays');
  await expect(page.getByRole('checkbox', { name: 'Check only how it plays' })).toBeChecked();
  await expect(workbench.results).toContainText('Every check passed.');

  const saved = unzipSync(readFileSync((await workbench.download()).path));
  const texts = Object.entries(saved).map(([name, bytes]) => [name, strFromU8(bytes)]);
  expect(Object.fromEntries(texts)).toEqual({ ...FILES, 'art.py': ART });

  const cells = ['x = 1\ny = 2', 'print(x)\nprint(z)'].map((source) => ({
    cell_type: 'code',
    source,
  }));
  await open('game.ipynb', JSON.stringify({ nbformat: 4, cells }));
  await expect(workbench.root.getByText('Old report.')).toBeVisible();
  await workbench.press('Run');
  await expect(workbench.terminal).toContainText('NameError on cell 2, line 2.');
  await expect(workbench.root.locator('.cm-lineNumbers')).toHaveText(/^\d+12\d?12\d?$/);

  await page.getByRole('radio', { name: 'School Supplies' }).check();
  await workbench.write('print("supplies")');
  await page.reload();
  await expect(workbench.editor).toHaveAccessibleName('Code of supplies.py');
  await expect(workbench.editor).toHaveText('print("supplies")');
  await page.getByRole('radio', { name: 'Hangman' }).check();
  await expect(workbench.editor).toHaveAccessibleName('Code of game.ipynb');
});
