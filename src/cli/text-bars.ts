import type { Scores } from '../dialogue/step.ts';

const WIDEST_BAR = 30;

/** One block a point, scaled down only when the longest bar would not fit. */
export function textBars({ title, bars }: Scores): string[] {
  if (bars.length === 0) return [];
  const highest = Math.max(...bars.map((bar) => bar.score));
  const labelWidth = Math.max(...bars.map((bar) => bar.label.length));
  const scale = Math.min(1, WIDEST_BAR / highest);
  const rows = bars.map(({ label, score, word, solved }) => {
    const bar = (solved ? '█' : '░').repeat(Math.ceil(score * scale));
    return `${label.padEnd(labelWidth)} │${bar} ${score}  ${word}${solved ? '' : ' (lost)'}`;
  });
  return ['', title, ...rows];
}
