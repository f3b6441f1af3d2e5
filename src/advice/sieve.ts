// A whole check is slow, so most edits are ruled out by a few runs that show the fault.
import type { Fault } from '../checker/report.ts';
import type { Chain, Edit } from './chain.ts';
import type { Scene } from './edits.ts';

/** A chain, with the edit that was last added to it. */
export interface Attempt {
  readonly chain: Chain;
  readonly edit: Edit;
}

/** An attempt that changes what the program does. */
export interface Lead extends Attempt {
  /** The edit's cost, raised or lowered by what the runs showed. */
  readonly cost: number;
  /** False when the sieve itself has seen that the program is still wrong. */
  readonly mayCure: boolean;
  /** The program no longer stops with the error that it had. */
  readonly isPastError: boolean;
  /** The same for two attempts that the sieve cannot tell apart. */
  readonly behaviour: string;
}

export interface Sieve extends Scene {
  sift(attempts: readonly Attempt[]): Promise<Lead[]>;
  /** Whether this fault shows in the sieve's own runs, so that a like behaviour would have it too. */
  shows(fault: Fault): boolean;
}
