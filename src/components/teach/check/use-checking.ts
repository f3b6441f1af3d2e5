import { useEffect, useRef, useState } from 'preact/hooks';
import { checkMarks, needsLocating, type Checked } from '../../../marking/check-marks.ts';
import { assignmentOf, type Desk } from '../../../marking/sheet.ts';
import { createBrowserPython } from '../../../python/browser/browser-python.ts';
import type { Python } from '../../../python/protocol.ts';
import { WORD_FILE, type Settings } from '../../../settings/settings.ts';
import { href } from '../../../site/links.ts';
import { fetchWordFile } from '../../../site/word-list.ts';
import { onOpenSheet, type KeptDesk } from './use-desk.ts';

/** `failed` when Python or the word list could not be downloaded. */
export type Stage = 'checking' | 'stopped' | 'failed' | 'done';

export interface Checking {
  readonly stage: Stage;
  readonly stop: () => void;
  /** Makes a change that bears on what is to be checked, and checks whatever is left. */
  readonly restart: (change?: (desk: Desk) => Desk) => void;
}

// Results are drawn and saved in bunches, so that a large class leaves the page responsive.
const BUNCH_MS = 400;
/** For Firefox and Safari, which do not tell. */
const USUAL_GIGABYTES = 4;

// Not the page's Python: stopping a row that is being played must not stop a check.
const pythons: Python[] = [];

export function useChecking({ current, update, keeping }: KeptDesk, settings: Settings): Checking {
  const [stage, setStage] = useState<Stage>('done');
  const halt = useRef(() => {});

  async function checkRest(): Promise<void> {
    const stopping = new AbortController();
    const { signal } = stopping;
    const results = new Map<number, Checked>();
    function show(): void {
      if (results.size === 0) return;
      const marks = current().open.marks.map((mark, index) =>
        results.has(index) ? { ...mark, ...results.get(index) } : mark,
      );
      results.clear();
      update(onOpenSheet((sheet) => ({ ...sheet, marks })));
    }
    const timer = setInterval(show, BUNCH_MS);
    function end(): void {
      clearInterval(timer);
      stopping.abort();
      show();
    }
    halt.current = end;

    const sheet = current().open;
    let made = 0;
    let outcome: Stage = 'done';
    try {
      const files = { [WORD_FILE]: await fetchWordFile() };
      signal.throwIfAborted();
      await checkMarks(sheet.marks, {
        assignment: assignmentOf(sheet),
        settings,
        playOnly: sheet.playOnly,
        files,
        createPython: () => (pythons[made++] ??= createBrowserPython(href('python/'))),
        cores: navigator.hardwareConcurrency || 2,
        memory: (navigator as { deviceMemory?: number }).deviceMemory ?? USUAL_GIGABYTES,
        signal,
        onChecked: (index, checked) => results.set(index, checked),
      });
    } catch {
      outcome = 'failed';
    }
    if (signal.aborted) return;
    end();
    setStage(outcome);
  }

  function restart(change?: (desk: Desk) => Desk): void {
    halt.current();
    if (change) update(change);
    const isLeft = current().open.marks.some((mark) => !mark.report || needsLocating(mark));
    setStage(isLeft ? 'checking' : 'done');
    if (isLeft) void checkRest();
  }

  function stop(): void {
    halt.current();
    setStage('stopped');
  }

  const isOurs = keeping !== 'loading' && keeping !== 'elsewhere';
  useEffect(() => (isOurs ? restart() : halt.current()), [isOurs]);

  return { stage, stop, restart };
}
