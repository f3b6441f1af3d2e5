import type { JSX } from 'preact';
import './choices.css';

interface Props<Option> {
  legend: string;
  options: readonly Option[];
  /** The options are words of a game, which the browser must not translate. */
  isVerbatim?: boolean;
  value: Option | null;
  onChange: (option: Option) => void;
}

/** Radio buttons that look like a row of tiles. */
export function Choices<Option extends string | number>(props: Props<Option>): JSX.Element {
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div class="row choices">
        {props.options.map((option) => (
          <label class="button" translate={!props.isVerbatim}>
            <input
              type="radio"
              name={props.legend}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {option}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
