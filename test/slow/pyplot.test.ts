// Needs Debian's python3-matplotlib.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { panelsIn } from '../../src/python/transcript.ts';
import { PLOTS, plotting } from '../python/plots.ts';
import { run } from '../python/shared-python.ts';

const REAL = `
import json, sys, matplotlib
matplotlib.use('agg')
import matplotlib.pyplot as plt

def axis(of):
    of.figure.canvas.draw()
    is_chosen = type(of.get_major_locator()).__name__ != 'AutoLocator'
    labels = [label.get_text() for label in of.get_ticklabels()]
    ticks = [[float(at), label] for at, label in zip(of.get_ticklocs(), labels)]
    return [of.get_label_text(), ticks if is_chosen else []]

def panel(axes):
    legend = axes.get_legend()
    return {
        'title': axes.get_title(), 'x': axis(axes.xaxis), 'y': axis(axes.yaxis),
        'legend': sorted(text.get_text() for text in legend.get_texts()) if legend else [],
        'bars': [[[float(n) for n in (*bar.xy, bar.get_width(), bar.get_height())] for bar in bars]
                 for bars in axes.containers],
    }

results = []
for source in json.load(sys.stdin):
    plt.close('all')
    try:
        exec(source, {})
        results.append([panel(axes) for n in plt.get_fignums() for axes in plt.figure(n).axes])
    except Exception as error:
        results.append(type(error).__name__)
print(json.dumps(results))
`;

const rounded = (json: string) =>
  JSON.parse(json, (_, value) => (typeof value === 'number' ? +value.toFixed(9) : value));

const input = JSON.stringify(Object.values(PLOTS).map(plotting));
const real = rounded(
  execFileSync('/usr/bin/python3', ['-W', 'ignore', '-c', REAL], { input, encoding: 'utf8' }),
);

test.each(Object.entries(PLOTS).map((entry, index) => [...entry, index] as const))(
  'the stand-in agrees with matplotlib on %s',
  async (_, body, index) => {
    const { events, ending } = await run(plotting(body));
    const panels = panelsIn(events).map(({ title, x, y, hasLegend, series }) => ({
      title,
      x: [x.label, x.ticks.map(({ at, label }) => [at, label])],
      y: [y.label, y.ticks.map(({ at, label }) => [at, label])],
      legend: hasLegend ? series.map(({ label }) => label).sort() : [],
      bars: series.map(({ bars }) => bars.map((bar) => [bar.x, bar.y, bar.width, bar.height])),
    }));
    const ours = ending.kind === 'error' ? ending.error.type : rounded(JSON.stringify(panels));
    expect(ours).toEqual(real[index]);
  },
);
