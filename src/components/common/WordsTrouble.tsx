import type { JSX } from 'preact';

export function WordsTrouble({ retry }: { retry: () => void }): JSX.Element {
  return (
    <p class="notice bad row apart" role="alert">
      The word list could not be downloaded.
      <button class="button small" onClick={retry}>
        Try again
      </button>
    </p>
  );
}
