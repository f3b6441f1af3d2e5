import { useLayoutEffect, useState } from 'preact/hooks';
import { locateFault } from '../../advice/locate.ts';
import type { Assignment } from '../../checker/assignment.ts';
import type { Options, Report } from '../../checker/report.ts';
import type { Program } from '../../python/protocol.ts';
import { usePythonJob } from './use-python-job.ts';

/** Until the search is done, `report` has what is known so far. */
export type Search =
  | { readonly kind: 'searching'; readonly share: number; readonly report?: Report }
  | { readonly kind: 'done'; readonly report: Report }
  | { readonly kind: 'stopped'; readonly report?: Report };

export interface FaultSearch {
  /** Null for a report with no fault. */
  readonly search: Search | null;
  readonly stop: () => void;
}

/**
 * Looks for the line of a report's first fault, beside whatever else the student does. An edit
 * ends the search, and undoing the edit starts it again.
 */
export function useFaultSearch(
  work: Options & { program: Program; assignment?: Assignment },
  report: Report | null,
  isStale: boolean,
): FaultSearch {
  const { assignment, program, settings, playOnly } = work;
  const job = usePythonJob();
  const [last, setLast] = useState<{ report: Report; search: Search }>();
  const fault = report?.faults[0];

  useLayoutEffect(() => {
    if (!report || !fault || !assignment || isStale) return;
    if (last?.report === report && last.search.kind === 'done') return;
    setLast(undefined);
    job.start('Searching', async ({ run, files, signal }) => {
      const tell = (search: Search): void => {
        if (!signal.aborted) setLast({ report, search });
      };
      const onProgress = (share: number, soFar: Report): void =>
        tell({ kind: 'searching', share, report: soFar });
      const context = { run, files, settings, playOnly, onProgress };
      tell({ kind: 'done', report: await locateFault(assignment, program, report, context) });
    });
    return job.stop;
  }, [report, isStale]);

  function stop(): void {
    if (!report || search?.kind !== 'searching') return;
    job.stop();
    setLast({ report, search: { kind: 'stopped', report: search.report } });
  }

  let search: Search | null = null;
  if (fault) search = last?.report === report ? last.search : { kind: 'searching', share: 0 };
  if (search?.kind === 'searching' && (isStale || job.failure))
    search = { kind: 'stopped', report: search.report };
  return { search, stop };
}
