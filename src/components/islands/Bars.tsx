import type { JSX } from 'preact';

export interface Bar {
  readonly label: string;
  readonly amount: number;
  readonly text: string;
  readonly isMarked?: boolean;
}

/** A table whose numbers have a bar beside them. Far lighter than a chart. */
export function Bars({ title, bars }: { title: string; bars: readonly Bar[] }): JSX.Element {
  const longest = Math.max(...bars.map((bar) => bar.amount)) || 1;
  return (
    <table class="bars">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, amount, text, isMarked }) => (
          <tr class={isMarked ? 'marked' : undefined}>
            <th scope="row">{label}</th>
            <td>
              <i style={{ width: `calc((100% - 7.5rem) * ${(amount / longest).toFixed(3)})` }} />
              {text}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
