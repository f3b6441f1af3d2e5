/** Something that a person typed or supplied cannot be used. The message says what to do. */
export class InputError extends Error {
  override name = 'InputError';
}
