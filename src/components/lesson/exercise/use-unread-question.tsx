// Before a lesson ticks a task, the student vouches for messages that the checker cannot read.
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { isNamed } from '../../../checker/assignment.ts';
import type { Report, Unread } from '../../../checker/report.ts';
import { withUnreadAnswered } from '../../../checker/write-report.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { tasksOnPage } from './task-list.ts';

interface Asking {
  readonly unread: Unread;
  readonly onAnswer: (isRight: boolean) => void;
}

function Question({ unread, onAnswer }: Asking): JSX.Element {
  const id = useId();
  return (
    <Dialog labelledBy={id} onClose={(answer) => onAnswer(answer === 'yes')}>
      <form method="dialog" class="stack">
        <h2 id={id}>Are these the right way round?</h2>
        <p>The checker cannot tell what these two messages of yours mean.</p>
        <dl class="unread-pair">
          {unread.quotes.map(({ occasion, text }) => (
            <div>
              <dt>After {occasion}</dt>
              <dd>
                <samp>{text}</samp>
              </dd>
            </div>
          ))}
        </dl>
        <div class="row">
          <button class="button" value="no">
            No, I will change them
          </button>
          <button class="button primary" value="yes">
            Yes, they are right
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function isInATask({ part }: Unread): boolean {
  const names = tasksOnPage().flatMap(({ dataset }) => dataset.checks?.split(' ') ?? []);
  return names.length === 0 || isNamed(part, names);
}

/** `ask` gives the report as it stands with the student's answers. A yes is asked for only once. */
export function useUnreadQuestion(): {
  dialog?: JSX.Element;
  ask: (report: Report) => Promise<Report>;
} {
  const [asking, setAsking] = useState<Asking>();
  const vouchedFor = useRef(new Set<string>()).current;

  async function ask(report: Report): Promise<Report> {
    for (const unread of report.unread?.filter(isInATask) ?? []) {
      const key = JSON.stringify(unread);
      const isRight =
        vouchedFor.has(key) ||
        (await new Promise<boolean>((onAnswer) => setAsking({ unread, onAnswer })));
      if (isRight) vouchedFor.add(key);
      report = withUnreadAnswered(report, unread, isRight);
    }
    setAsking(undefined);
    return report;
  }

  return { ask, dialog: asking && <Question key={asking.unread.part} {...asking} /> };
}
