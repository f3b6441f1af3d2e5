import type { FunctionCall, Json } from './protocol.ts';

/** A value as it is written in Python. */
export function repr(value: Json | readonly string[]): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return `'${value.replaceAll(/['\\]/g, '\\$&')}'`;
  if (value instanceof Array) return `[${value.map(repr).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, item]) => `'${key}': ${repr(item)}`);
  return `{${pairs.join(', ')}}`;
}

export function callOf(name: string, ...args: Json[]): FunctionCall {
  return { code: `${name}(${args.map(repr).join(', ')})` };
}
