import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Range } from '../../../engine/numbers.ts';
import { LONGEST_THEME, tidyTheme } from '../../../words/share-link.ts';
import { GameLink } from './GameLink.tsx';
import { ListInput } from './ListInput.tsx';
import { ListReading } from './ListReading.tsx';
import { useWordList, type ListSource } from './use-word-list.ts';

const USUAL_THEME = 'our words';

export function WordLinkMaker({ wordLength }: { wordLength: Range }): JSX.Element {
  const [source, setSource] = useState<ListSource>({ list: '' });
  const [theme, setTheme] = useState('');
  const { result, isReading } = useWordList(source);

  return (
    <div class="stack loose">
      <section class="card stack">
        <h2>
          <span class="step-number">1</span> Your words
        </h2>
        <div class="columns">
          <ListInput list={source.list} onChange={(list) => setSource({ list })} />
          <div aria-busy={isReading}>
            {isReading && !result ? <p class="muted">Reading…</p> : null}
            <ListReading
              result={result}
              chosen={source.column}
              onChoose={(column) => setSource({ ...source, column })}
            />
          </div>
        </div>
      </section>
      <section class="card stack" aria-busy={isReading}>
        <h2>
          <span class="step-number">2</span> Your link
        </h2>
        <label class="field theme-field">
          <span>Theme, which the players see</span>
          <input
            value={theme}
            maxLength={LONGEST_THEME}
            placeholder={USUAL_THEME}
            onInput={(event) => setTheme(event.currentTarget.value)}
          />
        </label>
        {result?.outcome === 'read' ? (
          <GameLink
            theme={tidyTheme(theme) || USUAL_THEME}
            words={result.words}
            wordLength={wordLength}
          />
        ) : (
          <p class="muted">The link and its QR code appear here once there are words.</p>
        )}
      </section>
    </div>
  );
}
