import { hasWrongParameters, isMissing, type Call } from '../../../checker/calls.ts';
import { isSyntaxError } from '../../../python/explain-error.ts';
import { CannotTell } from '../../../checker/finding.ts';

/** Whether the file has no such function to call. Throws when it may well have one. */
export function isUndefined(call: Call): boolean {
  if (!isMissing(call)) return hasWrongParameters(call);
  const { name } = call.call;
  const { ending, request } = call.run;
  const isReadable = ending.kind !== 'error' || !isSyntaxError(ending.error);
  if (isReadable && !new RegExp(`\\bdef\\s+${name}\\b`).test(request.source)) return true;
  throw new CannotTell(
    ending.kind === 'finished'
      ? `\`${name}\` is inside a class or another block, where the checker cannot call it.`
      : `The program stops before it has defined \`${name}\`.`,
  );
}
