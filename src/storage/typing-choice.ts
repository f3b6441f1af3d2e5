import { readStored, writeStored } from './storage.ts';

const KEY = 'v1:type-to-guess';

/** One choice for every game page. It is on until the player turns it off. */
export function typesToGuess(): boolean {
  return readStored(KEY) !== 'off';
}

export function rememberTypeToGuess(isOn: boolean): void {
  writeStored(KEY, isOn ? 'on' : 'off');
}
