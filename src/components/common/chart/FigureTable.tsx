import type { JSX } from 'preact';
import type { Figure } from '../../../charts/figure.ts';

// A longer cell may break, or one long word would push the last column off a phone.
const LONG_CELL = 10;

export function FigureTable({ figure }: { figure: Omit<Figure, 'spec'> }): JSX.Element {
  const columns = Object.entries(figure.columns);
  return (
    <div class="scrolls" role="group" aria-label={figure.title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(([, heading]) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figure.rows.map((row) => (
            <tr>
              {columns.map(([field]) => (
                <td
                  style={`${row[field]}`.length > LONG_CELL ? 'overflow-wrap: anywhere' : undefined}
                >
                  {row[field]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
