import type { JSX, Ref } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readPoints } from '../../../marking/points.ts';

interface Props {
  value: number | null;
  most: number;
  inputRef?: Ref<HTMLInputElement>;
  /** Before the first key of an edit has changed anything. */
  onStart?: () => void;
  /** Null when the field is emptied. */
  onChange: (points: number | null) => void;
  /** While the text is not a number in range, so that "15" does not leave 1 behind. */
  onUndo: (before: number | null) => void;
}

/** Goes inside a label. */
export function PointsField(props: Props): JSX.Element {
  const { value, most, inputRef, onStart, onChange, onUndo } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const before = useRef(value);
  const isWrong = (text: string | null): boolean =>
    Boolean(text?.trim()) && readPoints(text ?? '', most) === null;
  const message = `Type a number from 0 to ${most}.`;

  function type({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (typed === null) {
      before.current = value;
      onStart?.();
    }
    setTyped(field.value);
    field.setCustomValidity(isWrong(field.value) ? message : '');
    if (isWrong(field.value)) onUndo(before.current);
    else onChange(readPoints(field.value, most));
  }

  function leave({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    field.setCustomValidity('');
    setTyped(null);
  }

  return (
    <>
      <input
        ref={inputRef}
        class="points-field"
        inputMode="decimal"
        autocomplete="off"
        value={typed ?? value ?? ''}
        aria-invalid={isWrong(typed)}
        onInput={type}
        onBlur={leave}
      />
      {isWrong(typed) && (
        <span class="wrong" role="alert">
          {message}
        </span>
      )}
    </>
  );
}
