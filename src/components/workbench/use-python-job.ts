import { useEffect, useRef, useState } from 'preact/hooks';
import { network } from '../../python/browser/patient-fetch.ts';
import type { RunPython, RunRequest, RunResult } from '../../python/protocol.ts';
import { courseFiles, pagePython } from '../../site/page-python.ts';

export interface JobContext {
  readonly run: RunPython;
  readonly files: Readonly<Record<string, string>>;
  /** Aborted once the job has been stopped or replaced. */
  readonly signal: AbortSignal;
}

type Job = (context: JobContext) => Promise<void>;

export interface PythonJob {
  /** What is under way, such as "Checking…"; null when nothing is. */
  readonly doing: string | null;
  readonly failure: { readonly message: string; readonly retry: () => void } | null;
  /** Takes the place of any job under way, whose next `run` then throws. */
  readonly start: (doing: string, job: Job) => void;
  /** Ends the job, and leaves those of the page's other parts alone. */
  readonly stop: () => void;
}

const NOT_LOADED = 'Python could not be downloaded. Check your connection.';
const STALLED = 'The download of Python has stalled. Trying again…';

async function loadPython(): Promise<JobContext['files']> {
  const [files] = await Promise.all([courseFiles(), pagePython().start()]);
  return files;
}

/** A failure here is left unsaid: the student's first job tries again, and reports it. */
function loadEarly(): void {
  loadPython().catch(() => undefined);
}

export async function runOne(run: RunPython, request: RunRequest): Promise<RunResult> {
  const [result] = await run([request]);
  if (!result) throw new Error('Python gave no result.');
  return result;
}

/** Does one piece of work at a time with the page's Python, which starts loading at once. */
export function usePythonJob(): PythonJob {
  const [doing, setDoing] = useState<string | null>(null);
  const [failure, setFailure] = useState<PythonJob['failure']>(null);
  const current = useRef<AbortController>();

  useEffect(() => {
    const explainStall = (): void => setDoing((label) => label && STALLED);
    network.addEventListener('stall', explainStall);
    loadEarly();
    return () => {
      network.removeEventListener('stall', explainStall);
      stop();
    };
  }, []);

  async function perform(label: string, job: Job): Promise<void> {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    const download = async <Value>(loading: Promise<Value>): Promise<Value> => {
      const value = await loading.catch(() => Promise.reject(new Error(NOT_LOADED)));
      signal.throwIfAborted();
      return value;
    };
    const run: RunPython = (requests) => download(pagePython().run(requests, signal));

    setFailure(null);
    setDoing('Loading Python…');
    try {
      const files = await download(loadPython());
      setDoing(label);
      await job({ run, files, signal });
    } catch (error) {
      // Stopping may have cost the interpreter.
      if (signal.aborted) return loadEarly();
      const message = error instanceof Error ? error.message : String(error);
      setFailure({ message, retry: () => void perform(label, job) });
    }
    if (!signal.aborted) setDoing(null);
  }

  function stop(): void {
    current.current?.abort();
    setDoing(null);
    setFailure(null);
  }

  return { doing, failure, start: (label, job) => void perform(label, job), stop };
}
