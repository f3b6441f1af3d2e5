// What the stand-in for matplotlib.pyplot reports of a figure.

/** A rectangle from its lower left corner, in the units of the axes. */
interface Bar {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** As the program named it; empty when it named none. */
  readonly colour: string;
}

/** The bars of one call of `bar` or `barh`. */
export interface Series {
  readonly label: string;
  readonly isHorizontal: boolean;
  readonly bars: readonly Bar[];
}

export interface Axis {
  readonly label: string;
  /** Empty when the program left the ticks to be chosen. */
  readonly ticks: readonly { readonly at: number; readonly label: string }[];
}

/** A whole plot, or one of its subplots. */
export interface Panel {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly hasLegend: boolean;
  readonly series: readonly Series[];
}

/** Where each bar's middle stands among the others, and the value that it shows. */
export function readBars({ bars, isHorizontal }: Series): { at: number; value: number }[] {
  return bars.map(({ x, y, width, height }) =>
    isHorizontal ? { at: y + height / 2, value: width } : { at: x + width / 2, value: height },
  );
}
