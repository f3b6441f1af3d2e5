import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { PLAIN_TYPING } from '../common/plain-typing.ts';

interface Props {
  /** The program's own prompt. */
  prompt: string;
  choices?: readonly string[];
  onAnswer: (line: string) => void;
}

/** Unlike the games' field it sends an empty line too, which a program may be waiting for. */
export function AnswerField({ prompt, choices = [], onAnswer }: Props): JSX.Element {
  const id = useId();

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onAnswer(event.currentTarget.querySelector('input')?.value ?? '');
    event.currentTarget.reset();
  }

  return (
    <form class="answer-field" onSubmit={submit}>
      <label for={id}>{prompt || 'Your answer'}</label>
      <input {...PLAIN_TYPING} id={id} enterKeyHint="send" />
      {choices.map((choice) => (
        <button key={choice} class="button" type="button" onClick={() => onAnswer(choice)}>
          {choice}
        </button>
      ))}
      <button key="enter" class="button primary">
        Enter
      </button>
    </form>
  );
}
