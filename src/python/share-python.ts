import type { Python } from './protocol.ts';
import { assembleResult } from './results.ts';

/** Deals out shares of one Python. They take turns, and `stop` ends only that share's runs. */
export function sharePython(python: Python): () => Python {
  let lastInLine: Promise<unknown> = Promise.resolve();
  let running: Python | undefined;

  return () => {
    let stops = 0;
    const share: Python = {
      ...python,
      run(requests) {
        const stopsWhenAsked = stops;
        const turn = lastInLine.then(() => {
          if (stops > stopsWhenAsked) return requests.map((each) => assembleResult(each, []));
          running = share;
          return python.run(requests).finally(() => (running = undefined));
        });
        lastInLine = turn.catch(() => {});
        return turn;
      },
      stop() {
        stops++;
        if ((running ?? share) === share) python.stop();
      },
    };
    return share;
  };
}
