import type { JSX } from 'preact';
import type { Range } from '../../engine/numbers.ts';

interface Props {
  label: string;
  range: Range;
  value: number;
  onInput: (value: number) => void;
}

export function Slider({ label, range, value, onInput }: Props): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        <span aria-hidden="true">: {value}</span>
      </span>
      <input
        type="range"
        {...range}
        value={value}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
