import type { JSX } from 'preact';

/** Plain text in which backticks mark code. */
export function CodeText({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
