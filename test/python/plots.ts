/** Programs whose plots the stand-in and the real matplotlib must agree on. */
export const PLOTS = {
  grouped: `
rounds = range(1, 4)
plt.figure(figsize=(8, 4))
plt.bar([r - 0.2 for r in rounds], [7, 26, 5], width=0.4, label='Ana', color='tab:red')
plt.bar([r + 0.2 for r in rounds], [4, 9, 3], 0.4, label='Bo')
plt.xticks(rounds, [f'Round {r}' for r in rounds], rotation=45)
plt.title('Scores')
plt.xlabel('Round')
plt.ylabel('Score')
plt.legend()
plt.tight_layout()`,
  categories: `
for name, score in [('one', 3), ('two', 5), ('one', 2)]:
    plt.bar(name, score)`,
  stacked: `
first, second = [1, 2], [3, 4.5]
one = plt.bar(['a', 'b'], first)
two = plt.bar(['a', 'b'], second, bottom=first)
plt.legend((two[0], one[0]), ('top', 'bottom'))`,
  edges: `
plt.bar([1, 2], [5, 6], width=-0.3, align='edge')
plt.bar([1, 2], 4, width=[0.2, 0.3], align='edge', tick_label=['x', 'y'])
plt.legend(['left', 'right'])`,
  horizontal: `
scores = {'Ana': 12, 'Bo': 30}
plt.barh(list(scores.keys()), scores.values(), height=0.5, left=1)`,
  'subplots in a row': `
figure, (left, right) = plt.subplots(1, 2, sharey=True)
left.bar(range(3), [1, 2, 3])
left.set(title='Left', xlabel='Round')
right.bar(range(3), (3, 2, 1))
right.set_xticks(range(3))
right.set_xticklabels('abc')
plt.title('Right')`,
  'a grid': `
figure, grid = plt.subplots(nrows=2, ncols=2)
for number, axes in enumerate(grid.flat):
    axes.bar([0], [number])
grid[1, 0].set_title('third')
grid[0][1].set_ylabel('second')`,
  'numbered subplots': `
plt.subplot(2, 1, 1)
plt.bar([1], [2])
plt.subplot(212)
plt.bar([3], [4])
plt.subplot(2, 1, 1)
plt.bar([5], [6])`,
  'two figures': `
plt.figure().add_subplot().bar([1], [2])
plt.figure()
plt.bar([9], [9])
plt.close()
plt.figure()
plt.gca().bar([3], [4])`,
  'places from numpy': `
import numpy as np
x, width = np.arange(3), 0.35
first = np.array([7, 26, 5])
plt.bar(x - width / 2, first, width)
plt.bar(width / 2 + x, 2 * first[::-1] - [1, 2, 3], width, bottom=np.zeros(3))
plt.bar(np.arange(1, 2.2, 0.5) + x, np.cumsum([1, 2, 3]) / first.max(), width=np.mean(x))
plt.bar(np.linspace(0, 1, 3), np.add(first, 1))
x += 1
plt.xticks(x, [f'Round {n}' for n in x])`,
  'arrays of different lengths': `
import numpy as np
plt.bar(np.arange(3) + np.arange(2), 1)`,
  limits: `
plt.bar([1, 2], [10, 20])
bottom, top = plt.ylim()
left, right = plt.gca().get_xlim()
plt.ylim(top=top + 2)
plt.xlim((0, 5))
plt.bar([left, right, *plt.xlim()], [bottom, top, *plt.ylim()])`,
  'axes placed by hand': `
figure = plt.figure()
figure.add_axes([0, 0, 0.5, 1]).bar(['a', 'b'], [1, 2])
plt.axes([0.5, 0, 0.5, 1]).bar([1], [3])
plt.title('Second')`,
  'lists of different lengths': `plt.bar([1, 2, 3], [4, 5])`,
  'too few labels': `plt.xticks([1, 2], ['one'])`,
  'no heights': `plt.bar([1, 2])`,
};

export const plotting = (body: string) => `import matplotlib.pyplot as plt\n${body}\nplt.show()\n`;
