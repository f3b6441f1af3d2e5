import { contains, contentOf, importsOf, nodesOf } from '../../../checker/code.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { playerOf, PLAYERS, type Player } from '../../../engine/match.ts';
import { readBars, type Panel } from '../../../python/plot.ts';
import type { Program } from '../../../python/protocol.ts';
import { panelsIn } from '../../../python/transcript.ts';
import { eventsAt, evidenceAt, unbroken } from '../../player/position.ts';
import { numbersShown, shapeOf } from '../../reading/numbers.ts';
import { excuseAt } from '../../rules/runs.ts';
import { lastTurnOf, matchOf } from '../match.ts';
import * as say from '../mistakes.ts';
import type { Subject } from '../subject.ts';
import { playerNamed } from './players.ts';
import { chartLines, isTooCoarse, longestIn, rowChartIn, textBarsOf } from './text-bars.ts';

type Scores = Readonly<Record<Player, readonly number[]>>;

/** Calls that add no bars and show no figure, so that nothing was lost by skipping them. */
const DECORATION = /text|annotate|label|lim$|line$|locator|style|spines|tick|axis$|color/i;
const OTHER_PLOTTERS = 'pandas seaborn plotly altair turtle tkinter plotext rich'.split(' ');

/** The share of a bar that may lie behind another. */
const MOST_COVERED = 0.6;

const NO_BARS_IN_ONE_ROUND =
  'The checker found no bars that it could read. With one round, short bars look like other text.';

/** Whether it may draw in a way that leaves nothing here to read. */
function drawsElsewhere(program: Program): boolean {
  return (
    importsOf(program).some((name) => OTHER_PLOTTERS.includes(name)) ||
    nodesOf(program, 'String', 'FormatString').some((node) =>
      /\.(svg|html)\b/.test(contentOf(node)),
    )
  );
}

/** Every bar, from left to right in each panel, with the player that its label or title names. */
function barsOf(panels: readonly Panel[]): { value: number; player: Player | undefined }[] {
  return panels.flatMap(({ series, title }) =>
    series
      .flatMap((one) =>
        readBars(one).map((bar) => ({
          ...bar,
          player: playerNamed(one.label) ?? playerNamed(title),
        })),
      )
      .sort((a, b) => a.at - b.at),
  );
}

function holdsInOrder(values: readonly number[], scores: readonly number[]): boolean {
  return (
    values.reduce((found, value) => found + Number(value === scores[found]), 0) === scores.length
  );
}

function showsScores(panels: readonly Panel[], scores: Scores): boolean {
  const bars = barsOf(panels);
  const isSideways = panels.some(({ series }) => series.some(({ isHorizontal }) => isHorizontal));
  // Other bars, such as the totals, may stand beside the scores. A chart of each round has none.
  const hasEveryScore = PLAYERS.flatMap((player) => scores[player]).every(
    (score, _, all) =>
      bars.filter(({ value }) => value === score).length >=
      all.filter((one) => one === score).length,
  );
  return (
    hasEveryScore &&
    PLAYERS.every((player) => {
      const own = bars.filter((bar) => (bar.player ?? player) === player).map(({ value }) => value);
      return (
        holdsInOrder(own, scores[player]) ||
        (isSideways && holdsInOrder(own.toReversed(), scores[player]))
      );
    })
  );
}

/** How much of one stretch lies within another. A bar's width may be negative. */
function shareOf(own: number[], other: number[]): number {
  const [start, end] = [Math.min(...own), Math.max(...own)];
  const shared = Math.min(end, Math.max(...other)) - Math.max(start, Math.min(...other));
  return Math.max(shared, 0) / (end - start);
}

/** Whether a score's bar is mostly covered by one drawn later. The very same bar again is a highlight. */
function hidesAScore({ series }: Panel, scores: readonly number[]): boolean {
  const bars = series.flatMap(({ bars, isHorizontal }) =>
    bars.map((bar) => ({ ...bar, value: isHorizontal ? bar.width : bar.height })),
  );
  return bars.some(({ x, y, width, height, value }, index) =>
    bars.slice(index + 1).some((later) => {
      const covered =
        shareOf([x, x + width], [later.x, later.x + later.width]) *
        shareOf([y, y + height], [later.y, later.y + later.height]);
      return scores.includes(value) && later.value !== value && covered > MOST_COVERED;
    }),
  );
}

function printsScores(text: string, scores: Scores): boolean {
  // Read downwards, a chart in rows has runs of so many lengths that any scores can be found in it.
  const rows = rowChartIn(text);
  return PLAYERS.every((player) =>
    textBarsOf(text, scores[player]).some(
      (lines) =>
        (rows.length === 0 || lines.some((line) => rows.includes(line))) &&
        lines.filter((line) => (playerNamed(line) ?? player) !== player).length * 2 < lines.length,
    ),
  );
}

/** Any run of a symbol is one score's bar at some scale, so two bars must bear each other out. */
function printsOneRound(text: string, scores: readonly number[]): boolean {
  return textBarsOf(text, scores, 1).some(
    (lines) =>
      new Set(lines).size === lines.length &&
      lines.every((line, turn) => (playerNamed(line) ?? playerOf(turn)) === playerOf(turn)),
  );
}

export async function judgePlot(subject: Subject): Promise<Finding> {
  const played = await matchOf(subject);
  const { end } = lastTurnOf(played);
  const of = (player: Player): number[] =>
    played.scores.filter((_, turn) => playerOf(turn) === player);
  const scores = { 1: of(1), 2: of(2) };
  const panels = panelsIn(eventsAt(end));
  const isOneRound = played.scores.length <= PLAYERS.length;
  const isPrinted = isOneRound
    ? printsOneRound(end.text, played.scores)
    : printsScores(end.text, scores);
  if (showsScores(panels, scores)) {
    // Bars that are given an `alpha` can be seen through.
    const isHidden =
      panels.some((panel) => hidesAScore(panel, played.scores)) &&
      !contains(end.run.program, 'alpha');
    return isHidden ? failed(say.BARS_HIDDEN, evidenceAt(end)) : PASS;
  }
  if (isPrinted) return PASS;

  const excuse = excuseAt(end);
  if (excuse) return unchecked(excuse);
  unbroken(end);
  const lacking = end.run.events
    .flatMap((event) => (event.kind === 'plot' && event.lacking) || [])
    .find((name) => !DECORATION.test(name));
  if (lacking)
    return unchecked(
      `The stand-in for matplotlib has no \`${lacking}()\`, so the plot cannot be read.`,
    );
  const wanted = [scores[1], scores[2]] as const;
  if (barsOf(panels).length > 0) return failed(say.BARS_WRONG, evidenceAt(end), { wanted });
  if (isOneRound) return unchecked(NO_BARS_IN_ONE_ROUND);

  const earlier = new Set(
    played.turns
      .slice(0, -1)
      .flatMap((turn) => chartLines(turn.end.text))
      .map(shapeOf),
  );
  const chart = chartLines(end.text).filter((line) => !earlier.has(shapeOf(line)));
  const isLabelled = PLAYERS.every((player) =>
    holdsInOrder(
      chart.filter((line) => (playerNamed(line) ?? player) === player).flatMap(numbersShown),
      scores[player],
    ),
  );
  const isScaled = longestIn(chart)
    .flatMap(numbersShown)
    .includes(Math.max(...played.scores));
  if ((isLabelled && isScaled) || isTooCoarse(end.text) || drawsElsewhere(end.run.program)) {
    return unchecked('The checker could not read the lengths of the bars.');
  }
  return failed(chart.length >= scores[1].length ? say.BARS_WRONG : say.NO_PLOT, evidenceAt(end), {
    wanted,
  });
}
