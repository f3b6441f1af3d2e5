import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isNamed } from '../../../checker/assignment.ts';
import type { Report } from '../../../checker/report.ts';
import { writeTicks } from '../../../storage/task-ticks.ts';
import { scrollToText } from '../../workbench/editor/marked-line.ts';
import type { Review } from '../../workbench/use-workbench.ts';
import { GO_TO_TASK, showPane } from '../panes.ts';
import { savedTicks, showTicks, tasksOnPage, unlockModelAnswer, type Tick } from './task-list.ts';
import { inTaskOrder, isOneTaskOn, ticksAfter } from './task-progress.ts';

/** Words of the lesson, shown again in the workbench. */
function Quote({ from }: { from: Element }): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const copy = from.cloneNode(true) as Element;
    for (const part of copy.querySelectorAll('details, [popover]')) part.remove();
    for (const term of copy.querySelectorAll('button')) term.replaceWith(...term.childNodes);
    place.current?.replaceChildren(...copy.childNodes);
  }, [from]);
  return <div ref={place} />;
}

function readFrom(task: HTMLElement | undefined): void {
  showPane('lesson');
  task?.focus({ preventScroll: true });
  task?.scrollIntoView();
}

interface Tasks {
  /** Where the editor opens. */
  readonly focus: string | undefined;
  /** The task in hand, for above the code. */
  readonly heading: JSX.Element | undefined;
  /** What to do after a Check that finished one task. */
  readonly onward: JSX.Element;
  readonly hintFor: (part: string) => JSX.Element | undefined;
  /** Ticks the tasks, and says how the report should be shown. */
  readonly review: (source: string, report: Report) => Review;
  readonly tickAll: () => void;
}

/** Joins the tasks in the lesson's text to the workbench in `pane`, which holds `source`. */
export function useTasks(pane: HTMLElement, slug: string, source: string, focus?: string): Tasks {
  const tasks = tasksOnPage();
  const checks = tasks.map(({ dataset }) => dataset.checks?.split(' ') ?? []);
  const [earned, setEarned] = useState(() => ({ source, ticks: savedTicks(slug) }));
  const [chosen, choose] = useState<number>();
  const furthest = useRef(0);
  const { ticks } = earned;
  const current = ticks.indexOf('');
  const shown = chosen ?? current;
  const isEdited = earned.source !== source;
  const focusOf = (index: number): string | undefined => tasks[index]?.dataset.focus ?? focus;

  function sendEditor(index: number): EditorView | null {
    const editor = EditorView.findFromDOM(pane);
    const text = focusOf(index);
    if (editor && text) scrollToText(editor, text);
    return editor;
  }

  useLayoutEffect(() => {
    showTicks(ticks.map((tick) => (tick && isEdited ? 'was-good' : tick)));
  }, [ticks, isEdited]);

  useLayoutEffect(() => {
    function goToTask({ target }: Event): void {
      const index = tasks.indexOf(target as HTMLElement);
      choose(index);
      sendEditor(index)?.focus();
    }
    addEventListener(GO_TO_TASK, goToTask);
    return () => removeEventListener(GO_TO_TASK, goToTask);
  }, []);

  function review(checked: string, report: Report): Review {
    const after = ticksAfter(report, checks, ticks);
    setEarned({ source: checked, ticks: after });
    choose(undefined);
    unlockModelAnswer();
    writeTicks(
      slug,
      checks.filter((_, index) => after[index]).map((names) => names.join(' ')),
    );
    const ordered = { ...report, faults: inTaskOrder(report.faults, checks) };
    furthest.current = Math.max(furthest.current, current);
    if (!isOneTaskOn(ticks, after, furthest.current)) return { report: ordered };
    const next = after.indexOf('');
    // Two tasks at one place leave the cursor where the student is typing.
    if (focusOf(next) !== focusOf(next - 1)) sendEditor(next);
    return { report: ordered, progress: `Task ${next} is done.` };
  }

  function hintFor(part: string): JSX.Element | undefined {
    const task = tasks[checks.findIndex((names) => isNamed(part, names))];
    const hint = task?.querySelector('.hint:not([data-spoiler], [data-puzzle]) > .stack');
    return hint ? <Quote from={hint} /> : undefined;
  }

  const instruction = tasks[shown]?.querySelector('.instruction');
  const heading = instruction && (
    <div class="task-in-hand">
      <button onClick={() => readFrom(tasks[shown])}>
        Task {shown + 1} of {tasks.length}
      </button>
      <Quote from={instruction} />
    </div>
  );
  const onward = (
    <>
      <p>
        <button class="button primary" onClick={() => readFrom(tasks[current - 1])}>
          Read on to task {current + 1}
        </button>
      </p>
      <p class="muted">If you have already written it, press Check again to see what is wrong.</p>
    </>
  );
  const tickAll = (): void => setEarned({ source, ticks: tasks.map((): Tick => 'good') });
  const opensAt = focusOf(Math.max(current, 0));
  return { focus: opensAt, heading: heading ?? undefined, onward, hintFor, review, tickAll };
}
