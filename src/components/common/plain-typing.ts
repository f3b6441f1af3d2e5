/** Spread on a field so that a phone's keyboard does not capitalise, correct or curl the text. */
export const PLAIN_TYPING = {
  autocomplete: 'off',
  autocapitalize: 'none',
  spellcheck: false,
  // Preact would set `autocorrect` as a property, where the string 'off' means true.
  ref: (field: HTMLElement | null): void => field?.setAttribute('autocorrect', 'off'),
} as const;
