import type { FunctionCall, Json } from '../python/protocol.ts';

/** A value as it is written in Python. */
export function pythonText(value: Json): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return `'${value.replaceAll(/['\\]/g, '\\$&')}'`;
  if (Array.isArray(value)) return `[${value.map(pythonText).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, item]) => `'${key}': ${pythonText(item)}`);
  return `{${pairs.join(', ')}}`;
}

export function callText({ name, args }: FunctionCall): string {
  return `${name}(${args.map(pythonText).join(', ')})`;
}
