/** The little that a smoke test needs, the same in every engine. Selectors are CSS. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** Gives the value of a JavaScript expression, waiting for it if it is a promise. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Waits for the element, then clicks it. */
  click(selector: string): Promise<void>;
  /** Waits for the element, then types into it. `\n` presses Enter. */
  type(selector: string, text: string): Promise<void>;
  close(): Promise<void>;
}

export const PATIENCE_MS = 120_000;
