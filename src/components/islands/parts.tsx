// What the lessons' panels are built from.
import type { JSX } from 'preact';
import type { Range } from '../../engine/numbers.ts';
import { PLAIN_TYPING } from '../common/plain-typing.ts';

interface Field<Value> {
  label: string;
  value: Value;
  onInput: (value: Value) => void;
}

export function TextField({ label, value, onInput }: Field<string>): JSX.Element {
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

export function Slider({
  label,
  range,
  value,
  onInput,
}: Field<number> & { range: Range }): JSX.Element {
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

export interface Bar {
  /** A single word or letter is one of the game's, and is never translated. */
  readonly label: string;
  readonly amount: number;
  readonly text: string;
  readonly isMarked?: boolean;
}

/** A table whose numbers have a bar beside them. Far lighter than a chart. */
export function Bars({ title, bars }: { title: string; bars: readonly Bar[] }): JSX.Element {
  const longest = Math.max(...bars.map((bar) => bar.amount)) || 1;
  return (
    <table class="bars">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, amount, text, isMarked }) => (
          <tr class={isMarked ? 'marked' : undefined}>
            <th scope="row" translate={label.includes(' ')}>
              {label}
            </th>
            <td>
              <i style={{ width: `calc((100% - 7.5rem) * ${(amount / longest).toFixed(3)})` }} />
              {text}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** At most that many words, evenly spread through the list. */
export function someOf(words: readonly string[], most: number): string {
  const step = Math.ceil(words.length / most);
  return words.filter((_, index) => index % step === 0).join(', ');
}
