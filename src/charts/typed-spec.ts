import type { TopLevelSpec } from 'vega-lite';
import type { Figure } from './figure.ts';

// Each of these can make Vega, or the browser, ask for an address.
const LOADS = /url|href|image|usermeta|cursor/i;

const MARKS = 'arc area bar boxplot circle line point rect rule square text tick trail'.split(' ');

const SAYS = {
  noMark: `The mark must be one of ${MARKS.join(', ')}.`,
  notJson: (detail: string) =>
    `This is not valid JSON yet. Check the quotes, commas and brackets. (${detail})`,
  notObject: 'A spec starts with { and ends with }.',
  loads: (word: string) => `A spec here cannot load anything from an address, so remove “${word}”.`,
  hasData: 'The data comes from the table. Change it there.',
  noField: (field: string, fields: string[]) =>
    `The rows have no field “${field}”. They have ${fields.join(', ')}.`,
};

/** JSON with each row, and each channel, on a line of its own. */
export function compactJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll(/\{[^{}]*\}/g, (flat) =>
    flat.replaceAll(/\s+/g, ' '),
  );
}

/** The spec that a reader typed, which gets the figure's rows as its data, or why it is refused. */
export function readTypedSpec(text: string, { columns }: Figure): Partial<TopLevelSpec> | string {
  let typed: unknown;
  try {
    typed = JSON.parse(text);
  } catch (error) {
    return SAYS.notJson((error as SyntaxError).message);
  }
  if (typeof typed !== 'object' || typed === null || Array.isArray(typed)) return SAYS.notObject;
  // Written out again, so that each name has one spelling.
  const json = JSON.stringify(typed);
  const loads = LOADS.exec(json)?.[0];
  if (loads) return SAYS.loads(loads);
  if (/"data(sets)?":/.test(json)) return SAYS.hasData;
  const { mark } = typed as { mark?: string | { type?: string } | null };
  const type = typeof mark === 'string' ? mark : mark?.type;
  if (!('layer' in typed) && !MARKS.includes(type ?? '')) return SAYS.noMark;
  const fields = Object.keys(columns);
  const named = 'transform' in typed ? [] : [...json.matchAll(/"field":"(.*?)"/g)];
  const unknown = named.find(([, field = '']) => !fields.includes(field))?.[1];
  return unknown === undefined ? typed : SAYS.noField(unknown, fields);
}
