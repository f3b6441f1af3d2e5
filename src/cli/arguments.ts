import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { readNumber, type Range } from '../engine/numbers.ts';
import { clip } from '../words/entries.ts';
import { InputError } from '../words/input-error.ts';

export const EXIT = { done: 0, notPassed: 1, unusable: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

type Arguments<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** The command was typed wrongly, so its usage line is shown with the message. */
export class UsageError extends InputError {}

export function quoted(typed: string): string {
  return `"${clip(typed)}"`;
}

/** Node's own messages for these mistakes speak to programmers, so the tokens are checked here. */
export function readArguments<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): Arguments<Options> {
  const { tokens, ...parsed } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    const type = options[name]?.type;
    if (!type) throw new UsageError(`There is no option ${quoted(rawName)}.`);
    if (type === 'boolean' && value !== undefined)
      throw new UsageError(`${rawName} takes no value.`);
    if (type === 'string' && (!value || value.startsWith('--'))) {
      throw new UsageError(`${rawName} needs a value after it.`);
    }
  }
  return parsed;
}

export function numberOption(name: string, typed: string, range: Range): number {
  const answer = readNumber(typed, range);
  if (answer.outcome === 'accepted') return answer.value;
  const allowed = `a whole number from ${range.min} to ${range.max}`;
  throw new UsageError(`${name} takes ${allowed}, not ${quoted(typed)}.`);
}

export function refuseExtra([extra]: readonly string[]): void {
  if (extra !== undefined) throw new UsageError(`${quoted(extra)} is one argument too many.`);
}
