import type { JSX } from 'preact';
import { PLAIN_TYPING } from '../common/plain-typing.ts';

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
}

export function TextField({ label, value, onInput }: Props): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...PLAIN_TYPING}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
