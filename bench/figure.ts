/** One measured ratio, and the most that it may be. */
export interface Figure {
  readonly section: string;
  readonly label: string;
  readonly ratio: number;
  readonly highestRatio: number;
  /** The two amounts that were divided, in words. */
  readonly amounts: string;
}

export function isWithinLimit({ ratio, highestRatio }: Figure): boolean {
  return Number.isFinite(ratio) && ratio <= highestRatio;
}

export function describeFigure(figure: Figure): string {
  const { label, ratio, amounts, highestRatio } = figure;
  const verdict = isWithinLimit(figure) ? '' : '  MISSED';
  return `${label.padEnd(52)}${ratio.toFixed(3).padStart(7)}x  ${amounts}, limit ${highestRatio}x${verdict}`;
}

/** The first figure of a section stands for it. */
export function ratiosBySection(figures: readonly Figure[]): Record<string, number> {
  const ratios: Record<string, number> = {};
  for (const { section, ratio } of figures) ratios[section] ??= Number(ratio.toPrecision(4));
  return ratios;
}
