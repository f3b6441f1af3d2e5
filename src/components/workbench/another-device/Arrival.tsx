import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import lessons from 'virtual:lesson-parts';
import { href, lessonHref } from '../../../site/links.ts';
import { filesReplacedBy } from '../../../storage/work/progress-file.ts';
import { readProgressFragment } from '../../../storage/work/progress-link.ts';
import { SavedFile } from '../../../storage/work/saved-file.ts';
import { Outcome, type Message } from '../Outcome.tsx';
import { ProgressTransfer } from './ProgressTransfer.tsx';
import { useImport } from './use-import.tsx';

const NO_WORK =
  'This address holds no work. On your other device, choose “Continue on another device” in the editor’s File menu, and open the whole link here.';

const open = (name: string): SavedFile => new SavedFile(name);

/** The page on which the link was made. */
function wayOn(): { address: string; label: string } {
  const from = new URLSearchParams(location.search).get('from');
  const lesson = lessons.find(({ slug }) => slug === from);
  if (lesson)
    return { address: `${lessonHref(lesson.slug)}#exercise`, label: `Continue: ${lesson.title}` };
  if (from === 'my-game') return { address: href('my-game/'), label: 'Continue: My game' };
  return { address: href('#lessons'), label: 'Go to the lessons' };
}

/** Takes in the work that the page's address carries, as an import of a progress file would. */
export function Arrival(): JSX.Element {
  const [message, setMessage] = useState<Message | null>(null);
  const { offer, question } = useImport(open, tell);

  function tell(outcome: Message): void {
    setMessage(outcome);
    const read = readProgressFragment(location.hash);
    const isTaken = read.kind === 'progress' && filesReplacedBy(read.progress, open).length === 0;
    // Or else Back would offer this code again, over newer work.
    if (isTaken && outcome.tone === 'good')
      history.replaceState({ outcome }, '', location.pathname + location.search);
  }

  function arrive(): void {
    const earlier = (history.state as { outcome?: Message } | null)?.outcome;
    if (!location.hash) return setMessage(earlier ?? { tone: 'bad', text: NO_WORK });
    const read = readProgressFragment(location.hash);
    if (read.kind === 'progress') offer(read.progress);
    else setMessage({ tone: 'bad', text: `${read.message} Nothing here has changed.` });
  }

  useEffect(() => {
    arrive();
    // The skip link changes the hash too.
    const onNewLink = (): void => void (location.hash !== '#main' && arrive());
    addEventListener('hashchange', onNewLink);
    return () => removeEventListener('hashchange', onNewLink);
  }, []);

  const way = message && wayOn();
  // Opening the same link again fires no event, so a slip on Cancel needs its own way back.
  const wasCancelled =
    message?.tone === 'good' && readProgressFragment(location.hash).kind === 'progress';
  return (
    <div class="stack loose">
      <Outcome message={message} />
      {way && (
        <p class="row">
          <a class={message.tone === 'good' ? 'button primary' : 'button'} href={way.address}>
            {way.label}
          </a>
          {wasCancelled && (
            <button class="button" onClick={arrive}>
              Import the link’s work
            </button>
          )}
        </p>
      )}
      {message?.tone === 'bad' && <ProgressTransfer onPage={[]} />}
      {question}
    </div>
  );
}
