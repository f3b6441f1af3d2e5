/** Code of which nearly every function runs the first time that a program is read or checked. */
const RUNS_WHOLE = /src[\\/](syntax|advice[\\/]slips|assignments[\\/]rules|checker[\\/]runner)/;

/** A first line that has Chrome compile such a file as it downloads, not while a student waits. */
export function compileEarly({ moduleIds }: { moduleIds: readonly string[] }): string {
  return moduleIds.some((id) => RUNS_WHOLE.test(id)) ? '//# allFunctionsCalledOnLoad' : '';
}
