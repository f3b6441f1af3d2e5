import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Range } from '../../../engine/numbers.ts';
import { LONGEST_THEME, tidyTheme } from '../../../words/share-link.ts';
import { EMPTY_DRAFT, readDraft, saveDraft, type Draft } from './draft.ts';
import { GameLink } from './GameLink.tsx';
import { ListInput } from './ListInput.tsx';
import { ListReading } from './ListReading.tsx';
import { foundWords, WordChips } from './WordChips.tsx';
import { takeFile, useWordList } from './use-word-list.ts';

const USUAL_THEME = 'our words';
const NEW_LIST = { file: null, column: undefined, taps: [] };

export function WordLinkMaker({ wordLength }: { wordLength: Range }): JSX.Element {
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  useLayoutEffect(() => setDraft(readDraft()), []);
  const { result, isReading } = useWordList(draft);
  const found = useMemo(
    () => (result?.outcome === 'read' ? foundWords(result, draft.taps) : []),
    [result, draft.taps],
  );
  const words = useMemo(() => found.flatMap(({ word, isIn }) => (isIn ? word : [])), [found]);

  function change(part: Partial<Draft>): void {
    setDraft({ ...draft, ...part });
    saveDraft({ ...draft, ...part });
  }

  return (
    <div class="stack loose">
      <section class="card stack">
        <h2>
          <span class="step-number">1</span> Your words
        </h2>
        <div class="columns">
          <ListInput
            draft={draft}
            onType={(typed, isNewList) => change({ typed, ...(isNewList && NEW_LIST) })}
            onFile={(file) => change({ ...NEW_LIST, file: file && takeFile(file) })}
          />
          <div aria-busy={isReading}>
            {isReading && !result ? <p class="muted">Reading…</p> : null}
            <ListReading
              result={result}
              chosen={draft.column}
              onChoose={(column) => change({ column })}
            >
              {found.length > 0 && (
                <WordChips
                  found={found}
                  onTap={(word, isIn) => change({ taps: [...new Map(draft.taps).set(word, isIn)] })}
                />
              )}
            </ListReading>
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
            value={draft.theme}
            maxLength={LONGEST_THEME}
            placeholder={USUAL_THEME}
            onInput={(event) => change({ theme: event.currentTarget.value })}
          />
        </label>
        {words.length > 0 ? (
          <GameLink
            theme={tidyTheme(draft.theme) || USUAL_THEME}
            words={words}
            isStale={isReading}
            chosen={draft.game}
            onChoose={(game) => change({ game })}
            wordLength={wordLength}
          />
        ) : (
          <p class="muted">The link and its QR code appear here once there are words.</p>
        )}
      </section>
    </div>
  );
}
