import type { JSX } from 'preact';
import { PLAIN_TYPING } from '../common/plain-typing.ts';

interface Props {
  text: string;
  /** Why the text is not drawn. */
  problem: string | null;
  onInput: (text: string) => void;
  onReset: () => void;
}

export function SpecEditor({ text, problem, onInput, onReset }: Props): JSX.Element {
  return (
    <div class="stack">
      <label class="field">
        <span>The spec, which you can edit</span>
        <textarea
          {...PLAIN_TYPING}
          class="spec"
          rows={14}
          maxLength={5000}
          value={text}
          aria-invalid={problem !== null}
          aria-describedby="spec-problem"
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <div id="spec-problem" aria-live="polite">
        {problem && <p class="notice bad">{problem} The chart shows the last spec that worked.</p>}
      </div>
      <p>
        <button class="button small" onClick={onReset}>
          Reset the spec
        </button>
      </p>
    </div>
  );
}
