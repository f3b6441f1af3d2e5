import { useRef, useState } from 'preact/hooks';
import { hangman } from '../../../assignments/hangman/hangman.ts';
import { collectSubmissions } from '../../../marking/collect-submissions.ts';
import { markSubmissions } from '../../../marking/mark-submissions.ts';
import type { HandedInFile, Mark, Submission } from '../../../marking/submission.ts';
import { createBrowserPython } from '../../../python/browser/browser-python.ts';
import type { Python } from '../../../python/protocol.ts';
import type { Settings } from '../../../settings/settings.ts';
import { href } from '../../../site/links.ts';
import { fetchWordFile, WORD_FILE } from '../../../site/word-list.ts';

export interface Batch {
  readonly submissions: readonly Submission[];
  readonly passedOver: readonly string[];
  /** For the first submissions, in their order. */
  readonly marks: readonly Mark[];
  /** `failed` when Python or the word list could not be downloaded. */
  readonly stage: 'checking' | 'stopped' | 'failed' | 'done';
}

interface Marking {
  readonly batch: Batch | null;
  /** Why the last files were turned down. The batch from before them stays. */
  readonly refusal: string | null;
  readonly take: (files: HandedInFile[] | Promise<HandedInFile[]>) => Promise<void>;
  readonly stop: () => void;
  readonly carryOn: () => void;
}

const UNREADABLE = 'Your browser could not open those files. Try a zip of them instead.';

// Not the page's Python: stopping a row that is being played must not stop a check.
let python: Python | undefined;

export function useMarking(settings: Settings): Marking {
  const [batch, setBatch] = useState<Batch | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const latest = useRef({ checking: new AbortController(), ended: Promise.resolve() });

  async function checkRest(start: Batch, signal: AbortSignal): Promise<void> {
    let current = start;
    const update = (change: Partial<Batch>): void => {
      current = { ...current, ...change };
      if (!signal.aborted) setBatch(current);
    };
    try {
      await markSubmissions(start.submissions.slice(start.marks.length), {
        python: (python ??= createBrowserPython(href('python/'))),
        assignment: hangman,
        settings,
        files: { [WORD_FILE]: await fetchWordFile() },
        signal,
        onMark: (mark) => update({ marks: [...current.marks, mark] }),
      });
      update({ stage: 'done' });
    } catch {
      update({ stage: 'failed' });
    }
  }

  function check(from: Omit<Batch, 'stage'>): void {
    const start: Batch = { ...from, stage: 'checking' };
    const checking = new AbortController();
    latest.current.checking.abort();
    // The last check stops Python as it ends, so this one waits for that.
    const ended = latest.current.ended.then(() => checkRest(start, checking.signal));
    latest.current = { checking, ended };
    setBatch(start);
  }

  async function take(files: HandedInFile[] | Promise<HandedInFile[]>): Promise<void> {
    setRefusal(null);
    try {
      const collection = await collectSubmissions(await files);
      if (collection.kind === 'refused') setRefusal(collection.message);
      else check({ ...collection, marks: [] });
    } catch {
      setRefusal(UNREADABLE);
    }
  }

  function stop(): void {
    latest.current.checking.abort();
    setBatch((current) => current && { ...current, stage: 'stopped' });
  }

  return { batch, refusal, take, stop, carryOn: () => batch && check(batch) };
}
