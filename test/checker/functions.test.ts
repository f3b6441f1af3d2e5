import { expect, test } from 'vitest';
import { checkLesson, context, edited, lessonFile, mistakesIn, type Edit } from './support.ts';

const check = (slug: string, ...edits: Edit[]) =>
  checkLesson(slug, edited(lessonFile(slug, 'solution'), ...edits), context);

test.each<[string, string, Edit]>([
  ['secret-word-reveal', 'words-of-length-wrong', ['== length', '>= length']],
  ['secret-word-reveal', 'words-of-length-wrong', ['found.append(word)', 'return [word]']],
  ['secret-word-reveal', 'words-of-length-wrong', ['return found', 'return sorted(found)']],
  ['secret-word-reveal', 'ask-number-wrong', ['return int(answer)', 'return answer']],
  ['secret-word-reveal', 'ask-number-raises', ['answer.isdecimal() and ', '']],
  ['secret-word-reveal', 'ask-number-keeps-asking', ['<= high', '< high']],
  ['secret-word-reveal', 'ask-number-wrong', [' <= high', '']],
  ['secret-word-reveal', 'score-wrong', ['return 0', 'return misses_left']],
  ['secret-word-reveal', 'score-returns-none', ['return 0', 'print(0)']],
  ['two-players', 'count-letter-wrong', ['count += 1', 'return 1']],
  ['two-players', 'count-letter-missing', ['def count_letter', 'def count']],
  ['two-players', 'turn-score-wrong', ['return 26', 'return 0']],
  ['two-players', 'totals-wrong', ['enumerate(scores)', 'enumerate(scores, 1)']],
  ['two-players', 'totals-wrong', ['turn % 2', 'scores.index(score) % 2']],
  ['two-players', 'syntax-error', ['if solved:', 'if solved']],
  ['plot-scores', 'score-rows-wrong', ['// 2 + 1', '// 2']],
  ['plot-scores', 'score-rows-wrong', ['// 2 + 1', '+ 1']],
  ['plot-scores', 'score-rows-wrong', [/f'Player.*'/, 'turn % 2 + 1']],
  ['plot-scores', 'score-rows-wrong', ["'score':", "'points':"]],
  [
    'solver',
    'matching-words-wrong',
    [
      'shown == pattern',
      "len(word) == len(pattern) and all(p in ('_', x) for p, x in zip(pattern, word))",
    ],
  ],
  ['solver', 'best-letter-wrong', ['continue', 'pass']],
  ['solver', 'best-letter-wrong', ['letter in word for', 'word.count(letter) for']],
  ['solver', 'best-letter-wrong', ['count > best_count', 'count >= best_count']],
])('%s finds %s after %j', async (slug, mistake, edit) => {
  const report = await check(slug, edit);
  expect(mistakesIn(report)).toEqual([mistake]);
});

test('a tuple is not a list, but keys may come in any order', async () => {
  const totals = await check('two-players', ['return result', 'return tuple(result)']);
  const rows = await check('plot-scores', [
    'return rows',
    'return [dict(reversed(row.items())) for row in rows]',
  ]);
  expect([totals.verdict, rows.verdict]).toEqual(['fail', 'pass']);
});

test('a wrong answer is shown beside the right one', async () => {
  const { faults } = await check('two-players', ['return 26', 'return 0']);
  expect(faults[0]).toMatchObject({
    expected: 'It should return `26`.',
    evidence: { call: { text: 'turn_score(False, 7)', returned: '0' } },
  });
});
