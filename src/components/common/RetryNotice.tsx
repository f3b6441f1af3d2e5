import type { JSX } from 'preact';

export const NO_WORD_LIST = 'The word list could not be downloaded.';

export function RetryNotice(props: { message: string; onRetry: () => void }): JSX.Element {
  return (
    <p class="notice bad row apart" role="alert">
      {props.message}
      <button class="button small" onClick={props.onRetry}>
        Try again
      </button>
    </p>
  );
}
