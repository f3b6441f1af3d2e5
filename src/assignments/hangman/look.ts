export const LOOK: readonly RegExp[] = [/hangman/i];
