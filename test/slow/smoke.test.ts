import { expect, onTestFinished, test } from 'vitest';
import { lessonFile } from '../e2e/support/workbench.ts';
import { useBuiltSite } from './support/built-site.ts';
import { PATIENCE_MS } from './support/driver.ts';
import { ENGINES } from './support/engines.ts';

const CHECK_BUTTON = `document.querySelector('.workbench-controls button:nth-child(1)')`;
const REVIEW_BUTTON = `[...document.querySelectorAll('button')].find((each) => each.textContent === 'Review my game')`;

let trouble: 'none' | 'stall' | 'offline' = 'none';

const addressOf = useBuiltSite('.cache/smoke-site', (serve) => (request, response) => {
  if (trouble === 'offline') return void request.socket.destroy();
  if (trouble === 'none' || !request.url?.endsWith('.wasm.xz')) return serve(request, response);
  trouble = 'none';
  response.write(Buffer.from('\xfd7zXZ', 'latin1'));
});

test.each(ENGINES)(
  'an island, a game, a chart, a stalled Python, Back and offline use work in $name',
  async ({ open }) => {
    const driver = await open();
    onTestFinished(driver.close);
    trouble = 'stall';
    const read = (expression: string) =>
      expect.poll(() => driver.evaluate(expression), { timeout: PATIENCE_MS });
    const textOf = (selector: string) =>
      read(`document.querySelector('${selector}')?.textContent ?? ''`);
    // Pressed from the page, because WebKit's driver cannot click while the exercise is settling.
    async function passCheck() {
      await read(`${CHECK_BUTTON} !== null`).toBe(true);
      await driver.evaluate(`${CHECK_BUTTON}.click()`);
      await textOf('.workbench-room').toContain('This lesson is done.');
    }

    await driver.goto(addressOf('lessons/validate-guess/'));
    await driver.type('astro-island:not([ssr]) input', '7');
    await textOf('.try-it [role=status]').toContain('Refused at gate 2');

    await driver.goto(addressOf('play/hangman/?seed=1'));
    for (const letter of 'mightzy') await driver.click(`.playing .key[aria-label=${letter}]`);
    await textOf('.reply').toContain('Congratulations');
    await textOf('.chart .mark-text.role-mark').toContain('5');
    await read(`document.querySelector('.chart .mark-rect path').getBBox().height`).toBeGreaterThan(
      50,
    );
    await read(`(${REVIEW_BUTTON}?.click(), document.querySelector('.review') !== null)`).toBe(
      true,
    );
    await textOf('.review').toContain('You won with 1 miss');

    const source = JSON.stringify(lessonFile('end-game', 'solution.py'));
    await driver.evaluate(
      `localStorage.setItem('hangman-notebook:/some-repo/:v1:file:hangman', ${source})`,
    );
    await driver.goto(addressOf('lessons/end-game/#exercise'));
    await driver.click('.workbench-controls button:nth-child(2)');
    await textOf('.doing').toContain('stalled');
    await driver.type('.terminal input', 'z\n');
    await textOf('.terminal').toContain('Attempts left: 5');

    await driver.goto(addressOf(''));
    await driver.click('#offline button');
    await textOf('#offline').toContain('Saved for offline');
    await driver.evaluate('void setTimeout(() => history.back())');
    await read('location.pathname').toContain('end-game');
    await passCheck();

    trouble = 'offline';
    await driver.goto(addressOf('lessons/validate-guess/#exercise'));
    await passCheck();
    await driver.evaluate(
      `void setTimeout(() => (window.marked = true) && document.querySelector('[rel=next]').click())`,
    );
    await read(`document.querySelector('article')?.dataset.slug`).toBe('check-guess');
    await driver.evaluate(`document.querySelector('.pane-switch [data-shows=code]').click()`);
    await passCheck();
    await read(`'marked' in window === 'navigation' in window`).toBe(true);
    await driver.goto(addressOf('play/hangman/?seed=1'));
    await textOf('.chart .mark-text.role-mark').toContain('5');
  },
);
