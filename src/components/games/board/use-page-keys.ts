import { useLayoutEffect } from 'preact/hooks';
import { takeTypedGuess } from './typed-guess.ts';

/** Lets a letter typed anywhere on the page be a guess. */
export function usePageKeys(isOn: boolean, onGuess: (typed: string) => void): void {
  // A layout effect, so that a quick second key never meets the state from before the first.
  useLayoutEffect(() => {
    if (!isOn) return;
    const listener = (event: KeyboardEvent): void => takeTypedGuess(event, onGuess);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
