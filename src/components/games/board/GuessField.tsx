import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { PLAIN_TYPING } from '../../common/plain-typing.ts';

interface Props {
  label: string;
  /** False when the guess was refused. */
  onGuess: (typed: string) => boolean;
}

/** Carries on typing in the board's field, which did not have the focus. */
export function typeInField(board: Element | null, character: string): void {
  const field = board?.querySelector('input');
  field?.focus();
  field?.setRangeText(character, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
}

/** Nothing typed here costs anything until Enter. */
export function GuessField({ label, onGuess }: Props): JSX.Element {
  const id = useId();

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const field = event.currentTarget.querySelector('input');
    if (!field?.value.trim()) return;
    if (onGuess(field.value)) field.value = '';
    // Refused text can be corrected, or typed over.
    else field.select();
  }

  return (
    <form class="guess-field" onSubmit={submit}>
      <label class="muted" for={id}>
        {label}
      </label>
      <input {...PLAIN_TYPING} id={id} enterKeyHint="send" />
      <button class="button primary">Guess</button>
    </form>
  );
}
