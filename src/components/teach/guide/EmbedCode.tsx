import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lessonHref } from '../../../site/links.ts';
import { CopyField } from '../../common/CopyField.tsx';

interface Props {
  lessons: readonly { readonly number: number; readonly slug: string; readonly title: string }[];
}

export function EmbedCode({ lessons }: Props): JSX.Element {
  const [lesson, setLesson] = useState(lessons[0]);
  // The build does not know where the site will be published.
  const [origin, setOrigin] = useState('https://YOUR-NAME.github.io');
  useEffect(() => setOrigin(location.origin), []);

  const title = lesson?.title.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const code =
    `<iframe src="${origin}${lessonHref(lesson?.slug ?? '')}"\n` +
    `  title="${title}" width="100%" height="800" allow="clipboard-write"></iframe>`;
  return (
    <div class="card stack">
      <label class="field">
        <span>Lesson</span>
        <select onChange={(event) => setLesson(lessons[event.currentTarget.selectedIndex])}>
          {lessons.map(({ number, title }) => (
            <option>
              {number}. {title}
            </option>
          ))}
        </select>
      </label>
      <CopyField label="Code" text={code} rows={3} />
    </div>
  );
}
