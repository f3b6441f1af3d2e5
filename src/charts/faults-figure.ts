import type { Report } from '../checker/report.ts';
import { tooltipFor, type Figure } from './figure.ts';

const MOST_FAULTS = 8;
const COLUMNS = { fault: 'Fault', files: 'Files', check: 'Check' };

interface FaultRow extends Record<string, string | number> {
  fault: string;
  files: number;
  check: string;
}

function countFaults(reports: readonly Report[]): FaultRow[] {
  const rows = new Map<string, FaultRow>();
  for (const { faults } of reports) {
    // A file counts once, however many of its checks show the fault.
    for (const [title, check] of new Map(faults.map((fault) => [fault.title, fault.check]))) {
      const row = rows.get(title) ?? { fault: title.replaceAll('`', ''), files: 0, check };
      rows.set(title, { ...row, files: row.files + 1 });
    }
  }
  return [...rows.values()].sort((a, b) => b.files - a.files || a.fault.localeCompare(b.fault));
}

/** How many files have each fault, commonest first. It has no rows when no file has a fault. */
export function faultsFigure(reports: readonly Report[]): Figure {
  const counted = countFaults(reports);
  const rows = counted.slice(0, MOST_FAULTS);
  const which = counted.length > rows.length ? ` (${rows.length} of ${counted.length})` : '';
  return {
    title: `The commonest faults${which}`,
    columns: COLUMNS,
    rows,
    spec: {
      data: { values: rows },
      mark: { type: 'bar', cornerRadiusEnd: 3, height: 12, yOffset: 8 },
      encoding: {
        x: {
          field: 'files',
          type: 'quantitative',
          title: 'Files',
          axis: { format: 'd', tickMinStep: 1 },
        },
        y: {
          field: 'fault',
          type: 'nominal',
          title: 'Fault',
          sort: null,
          // A fault's name is a sentence, so it goes above its bar, where a phone has room for it.
          axis: {
            labelAlign: 'left',
            labelPadding: -6,
            labelOffset: -9,
            labelColor: 'var(--ink)',
            labelLimit: { expr: 'width - 6' },
            maxExtent: 0,
          },
        },
        tooltip: tooltipFor(COLUMNS),
      },
    },
  };
}
