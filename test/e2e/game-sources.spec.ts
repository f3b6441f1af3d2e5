import { writeShareFragment } from '../../src/words/share-link.ts';
import { reply } from './support/games.ts';
import { button, open } from './support/pages.ts';
import { expect, forgiveFailedDownloads, test } from './support/test.ts';

const THEME = '<img src=x> & más';
const linkTo = (game: string, words: string[]) =>
  `play/${game}/#${writeShareFragment({ theme: THEME, words })}`;

test('a link brings its own words, alphabet and theme, and leaves the saved game alone', async ({
  page,
}) => {
  await open(page, 'play/hangman/');
  await page.keyboard.type('q');

  await page.goto(linkTo('hangman', ['niño']));
  await expect(page.getByText(`Theme: ${THEME}`)).toBeVisible();
  await button(page, 'ñ').click();
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page).toHaveURL(/#words=/);
  await page.reload();
  await expect(page.locator('.word')).toHaveText('--ñ-');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText(`Theme: ${THEME}`)).toBeVisible();
  await open(page, 'play/hangman/');
  await expect(page.locator('.word')).toHaveText('--ñ-');
  await page.getByRole('link', { name: 'Leave these words' }).click();
  await expect(page).toHaveURL(/play\/hangman\/$/);
  await page.reload();
  await expect(page.locator('.tally p')).toHaveText('Guessed: q');
});

test('the other two games open on a link', async ({ page }) => {
  await page.goto(linkTo('reveal', ['cat', 'horse']));
  await expect(page.getByRole('group', { name: 'Word length' }).locator('label')).toHaveText([
    '3',
    '5',
  ]);
  await button(page, 'Start').click();
  await page.keyboard.type('cat');
  await expect(reply(page)).toHaveText('Congratulations, you found “cat”! This game scores 16.');

  await open(page, linkTo('supplies', ['cat', 'horse', 'ox']));
  await expect(page.locator('.turn-heading')).toContainText(THEME);
  await expect(page.getByText('Round 1 of 1', { exact: true })).toBeVisible();
  await expect(page.locator('h1')).toHaveText('Two Players');
  await expect(page).toHaveTitle('Two Players · Hangman Notebook');
});

test('a link that does not suit the game says why, and leads to one that does', async ({
  page,
}) => {
  await page.goto(linkTo('reveal', ['ox']));
  await expect(page.getByRole('alert')).toContainText('needs a word of 3 to 8 letters');
  await page.goto(linkTo('supplies', ['ox']));
  await expect(page.getByRole('alert')).toContainText('at least 2 words');
  await page.getByRole('link', { name: 'Play with the course’s own words' }).click();
  await expect(page.getByText('Round 1 of 6', { exact: true })).toBeVisible();
});

const WHOLE_LINK = linkTo('hangman', ['cat', 'horse']);
for (const [address, message] of [
  [WHOLE_LINK.slice(0, -12), 'The end of this link is missing'],
  [WHOLE_LINK.replace('=1.', '=1.A'), 'This link is damaged'],
  [WHOLE_LINK + 'A'.repeat(40_000), 'This link is too long'],
  ['play/hangman/?seed=five', 'A seed is a whole number'],
]) {
  test(`"${message}" still leaves a game to play`, async ({ page }) => {
    await open(page, address);
    await expect(page.getByRole('alert')).toContainText(message);
    await page.keyboard.type('q');
    await expect(page.locator('.tally p')).toHaveText('Guessed: q');
  });
}

test('a failed download of the words offers a retry', async ({ page, problems }) => {
  await page.route('**/lowerwords.txt', (route) => route.abort(), { times: 1 });
  await page.goto('play/hangman/?seed=1');
  await button(page, 'Try again').click();
  await expect(page.locator('.word')).toHaveText('------');
  forgiveFailedDownloads(problems);
});

test('a stalled download of the words is tried again', async ({ page }) => {
  await page.clock.install();
  await page.route('**/lowerwords.txt', () => undefined, { times: 1 });
  const stalled = page.waitForRequest('**/lowerwords.txt');
  await page.goto('play/hangman/?seed=1');
  await stalled;
  await page.clock.fastForward(11_000);
  await expect(page.locator('.word')).toHaveText('------');
});

for (const [path, file, awake] of [
  ['play/hangman/', 'lowerwords.txt', '.board.playing'],
  ['play/reveal/', 'lowerwords.txt', '.chooser .primary:enabled'],
  ['play/supplies/', 'bank.txt', '.board.playing'],
  ['lessons/solver/', 'lowerwords.txt', '.board.playing'],
]) {
  test(`${path} says that its words have stalled, and Try again asks anew`, async ({ page }) => {
    await page.clock.install();
    await page.route(`**/${file}`, () => undefined, { times: 2 });
    const stalled = page.waitForRequest(`**/${file}`);
    await page.goto(path);
    await stalled;
    const stalledAgain = page.waitForRequest(`**/${file}`);
    await page.clock.fastForward(11_000);
    await stalledAgain;
    await expect(page.getByRole('alert')).toContainText('The word list could not be downloaded');
    await button(page, 'Try again').click();
    // Before the stalled download would try again by itself.
    await expect(page.locator(awake)).toBeVisible({ timeout: 15_000 });
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a link’s theme names the two-player game, until the link is left or is damaged', async ({
  page,
}) => {
  await open(page, linkTo('hangman', ['cat', 'horse']));
  await open(page, 'play/');
  await expect(page.getByRole('link', { name: 'Two Players' })).toBeVisible();
  await expect(page.locator('main')).not.toContainText('School Supplies');
  await page.getByRole('link', { name: 'Leave these words' }).click();
  await expect(page.getByRole('link', { name: 'School Supplies' })).toBeVisible();

  await open(page, linkTo('supplies', ['cat', 'horse']).slice(0, -12));
  await expect(page.locator('h1')).toHaveText('School Supplies');
});

test('today’s result, copied on a later page, leads to the link’s word', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, linkTo('hangman', ['otter']));
  await open(page, './');
  await button(page, 'Today’s word').click();
  await page.locator('.word').scrollIntoViewIfNeeded();
  await page.keyboard.type('oter');
  await button(page, 'Copy my result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => localStorage.clear());
  const friend = await context.newPage();
  await open(friend, result.split('\n').at(-1)!);
  await friend.keyboard.type('oter');
  await expect(button(friend, 'Copy my result')).toBeVisible();
  await expect(friend.locator('.word')).toHaveText('otter');
});

test('a game goes on when storage is denied, and says that it is not saving', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await open(page, 'play/hangman/?seed=1');
  await page.keyboard.type('mighty');
  await expect(reply(page)).toContainText('Congratulations');
  await expect(page.getByText('This browser is not saving')).toBeVisible();
});
