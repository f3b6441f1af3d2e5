import { expect, onTestFinished, test } from 'vitest';
import { lessonFile } from '../e2e/support/workbench.ts';
import { useBuiltSite } from './support/built-site.ts';
import { PATIENCE_MS } from './support/driver.ts';
import { ENGINES } from './support/engines.ts';

const addressOf = useBuiltSite('.cache/smoke-site');

test.each(ENGINES)(
  'an island, a game, a chart, input() and a check work in $name',
  async ({ open }) => {
    const driver = await open();
    onTestFinished(driver.close);
    const read = (expression: string) =>
      expect.poll(() => driver.evaluate(expression), { timeout: PATIENCE_MS });
    const textOf = (selector: string) =>
      read(`document.querySelector('${selector}')?.textContent ?? ''`);

    await driver.goto(addressOf('lessons/validate-guess/'));
    await driver.type('astro-island:not([ssr]) input', '7');
    await textOf('.try-it [role=status]').toContain('Refused at gate 2');

    await driver.goto(addressOf('play/hangman/?seed=1'));
    for (const letter of 'mightzy') await driver.click(`.playing .key[aria-label=${letter}]`);
    await textOf('.reply').toContain('Congratulations');
    await textOf('.chart .mark-text.role-mark').toBe('5');
    await read(`document.querySelector('.chart .mark-rect path').getBBox().height`).toBeGreaterThan(
      50,
    );
    await driver.click('.game > .card:last-child button');
    await textOf('.review').toContain('You won with 1 miss');

    const source = JSON.stringify(lessonFile('end-game', 'solution.py'));
    await driver.evaluate(
      `localStorage.setItem('hangman-notebook:/some-repo/:v1:file:hangman', ${source})`,
    );
    await driver.goto(addressOf('lessons/end-game/#exercise'));
    await driver.click('.workbench-controls button:nth-child(1)');
    await driver.type('.terminal input', 'z\n');
    await textOf('.terminal').toContain('Attempts left: 5');
    await driver.click('.workbench-controls button:nth-child(3)');
    await textOf('.report').toContain('This lesson is done.');
  },
);
