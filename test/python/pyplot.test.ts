import { compile } from 'vega-lite';
import { parse, View } from 'vega';
import { expect, test } from 'vitest';
import { panelFigure } from '../../src/charts/panel-figure.ts';
import { panelsIn, shownText } from '../../src/python/transcript.ts';
import { PLOTS, plotting } from './plots.ts';
import { run } from './shared-python.ts';

async function drawn(body: string) {
  const figure = panelFigure(panelsIn((await run(plotting(body))).events)[0]!);
  return { ...figure, svg: await new View(parse(compile(figure.spec).spec)).toSVG() };
}

test('grouped bars are drawn with their ticks, colours and legend', async () => {
  const { title, rows, svg } = await drawn(PLOTS.grouped);
  expect(title).toBe('Scores');
  expect(rows).toHaveLength(6);
  expect(rows[1]).toEqual({ series: 'Ana', place: 'Round 2', value: 26 });
  expect(svg.match(/fill="red"/g)).toHaveLength(3 + 1);
  for (const text of ['Round 3', 'Bo', 'Score']) expect(svg).toContain(`>${text}</text>`);
});

test('a label stays text, and a colour cannot be an address', async () => {
  const { svg } = await drawn(`plt.bar(["'+1+<b>"], [1], color='url(other.svg)')`);
  expect(svg).toContain("'+1+&lt;b&gt;</text>");
  expect(svg).not.toContain('other.svg');
});

test('a call that is lacking is named once and skipped, and the bars still show', async () => {
  const { events, ending } = await run(
    plotting(`from matplotlib.ticker import MaxNLocator
for bar in plt.bar([1, 2], [3, 4]):
    plt.text(bar.get_x(), bar.get_height(), 'x').set_color('red')
plt.gca().yaxis.set_major_locator(MaxNLocator(integer=True))
plt.savefig('scores.png')`),
  );
  expect(ending.kind).toBe('finished');
  expect(events.map((event) => event.kind === 'plot' && event.lacking)).toEqual([
    'pyplot.text',
    'matplotlib.ticker.MaxNLocator',
    'Axis.set_major_locator',
    null,
  ]);
  expect(shownText(events)).toContain('The stand-in for matplotlib has no pyplot.text()');
});

test('a figure that was never shown does not reach the next run', async () => {
  const source =
    'from matplotlib import pyplot\nif input():\n  pyplot.bar(1, 2)\nelse:\n  pyplot.show()';
  await run(source, { lines: ['draw'] });
  expect(panelsIn((await run(source, { lines: [''] })).events)).toEqual([]);
});

test('plots without end are stopped like any other flood', async () => {
  const { ending } = await run(plotting('while True:\n  plt.bar(range(99), 1)\n  plt.show()'));
  expect(ending).toMatchObject({ kind: 'runaway', limit: 'output' });
});

test('pyplot can be imported from its package', async () => {
  const { events } = await run('from matplotlib import pyplot\npyplot.bar(1, 2)\npyplot.show()');
  expect(panelsIn(events)).toHaveLength(1);
});
