// Tries edits, the likeliest first, and goes on from those that help, until the fault is cured.
import { examplesOf } from '../checker/assignment.ts';
import type { Fault } from '../checker/report.ts';
import { editsIn, extended, isSketched, programAfter, type Chain, type Edit } from './chain.ts';
import { curesOfSlips, listEdits } from './edits.ts';
import {
  addsUnread,
  faultOnSpare,
  holdsInOtherGames,
  inSafeOrder,
  isBelievable,
  MOST_FOR_A_SURE_EDIT,
  partsThat,
  partsToKeep,
  passes,
  trimmed,
  type Proof,
  type Trouble,
} from './proof.ts';
import type { Lead, Sieve } from './sieve.ts';
import { callSieve } from './sift-calls.ts';
import { gameSieve } from './sift-games.ts';

/** Two edits to the same line make one change. */
const MOST = { changes: 3, edits: 4 };
/** Few enough that Python still has them compiled when they are run again. */
const EDITS_AT_A_TIME = 24;
/** What a further edit costs, besides its own cost. */
const DETOUR = 0.8;
/** About the cost of the first edit in any list. */
const LISTING = 0.3;
/** Going on from an edit to a game is slow, so that edit must be a likely one. */
const MOST_TO_GO_ON_FROM = 2.2;
/**
 * A few games can hide the difference between two edits, or one slip behind another. So a lead this
 * likely always gets its own check, and the search goes on from it.
 */
const MOST_FOR_A_LIKELY_LEAD = { game: 1, call: 1.5 };
const LIKELY_HEAD_START = 0.5;
/** A cure that leaves other faults waits for rivals that cost this much more. */
const RIVALS_WITHIN = { sureEdit: 0.5, otherEdit: 1.4 };
/** Past this share of the budget, leads that are waiting for a check go first. */
const SHARE_FOR_SIFTING = 0.85;

interface Task {
  readonly cost: number;
  readonly work: () => Promise<void>;
  readonly isCheck: boolean;
}

function countUnpassed({ report }: Proof): number {
  const unpassed = Object.values(report.parts).filter((verdict) => verdict !== 'pass');
  return unpassed.length + (report.unread?.length ?? 0);
}

/** A sieve for the fault that the program has once the chain's changes are made. */
export async function sieveFor(
  { assignment, trials }: Trouble,
  chain: Chain,
  fault: Fault,
): Promise<Sieve | undefined> {
  const examples = examplesOf(assignment, fault.part);
  const byCalls = examples.length > 0 && (await callSieve(trials, chain, fault, examples));
  return byCalls || gameSieve(trials, chain, fault, assignment);
}

export class Search {
  readonly #trouble: Trouble;
  /** What is still to do, the cheapest first. */
  readonly #agenda: Task[] = [];
  /** Behaviours that have been ruled out, or that are being followed already. */
  readonly #settled = new Set<string>();
  #passed: string[];
  #found: Proof | undefined;
  #mostCost = Infinity;

  constructor(trouble: Trouble, sieve: Sieve) {
    this.#trouble = trouble;
    this.#passed = partsToKeep(trouble);
    this.#open([], sieve, 0);
  }

  /** Ends at a cure, or when `most` of the budget has gone. */
  async run(most: number, onProgress?: (share: number) => void): Promise<Proof | undefined> {
    const { trials } = this.#trouble;
    while (trials.shareSpent < most) {
      const isLate = trials.shareSpent > most * SHARE_FOR_SIFTING;
      const place = isLate ? this.#agenda.findIndex(({ isCheck }) => isCheck) : 0;
      const [next] = this.#agenda.splice(Math.max(place, 0), 1);
      if (!next || next.cost > this.#mostCost) break;
      await next.work();
      onProgress?.(Math.min(trials.shareSpent / most, 1));
    }
    return this.#found;
  }

  #later(cost: number, work: Task['work'], isCheck = false): void {
    const place = this.#agenda.findLastIndex((each) => each.cost <= cost) + 1;
    this.#agenda.splice(place, 0, { cost, work, isCheck });
  }

  /** Looks for one more edit, to cure the fault that the chain has left. */
  #follow(chain: Chain, fault: Fault, cost: number): void {
    if (editsIn(chain).length === MOST.edits) return;
    this.#later(cost + DETOUR, async () => {
      const sieve = await sieveFor(this.#trouble, chain, fault);
      if (sieve) this.#open(chain, sieve, cost + DETOUR);
    });
  }

  /** Listing every edit is slow, so the cures of the slips are tried first. */
  #open(base: Chain, sieve: Sieve, cost: number): void {
    const { trials } = this.#trouble;
    const program = programAfter(trials.program, base);
    const plan = (edits: readonly Edit[]): void => {
      for (let start = 0; start < edits.length; start += EDITS_AT_A_TIME) {
        const some = edits.slice(start, start + EDITS_AT_A_TIME);
        this.#later(cost + (some[0]?.cost ?? 0), () => this.#try(some, base, sieve, cost));
      }
    };
    plan(curesOfSlips(program, sieve.fault));
    this.#later(cost + LISTING, async () => plan(await listEdits(program, sieve, this.#trouble)));
  }

  async #try(edits: readonly Edit[], base: Chain, sieve: Sieve, cost: number): Promise<void> {
    const { trials } = this.#trouble;
    const attempts = edits
      .map((edit) => ({ edit, chain: extended(trials.program, base, edit) }))
      .filter(({ chain }) => chain.length <= MOST.changes);
    trials.countCompiling(attempts.map(({ chain }) => chain));
    for (const lead of await sieve.sift(attempts)) {
      const total = cost + lead.cost;
      if (lead.mayCure || this.#isSure(lead)) {
        this.#later(total, () => this.#weigh(lead, sieve, total), true);
      } else if (!this.#settled.has(lead.behaviour)) {
        this.#settled.add(lead.behaviour);
        this.#follow(lead.chain, sieve.fault, total);
      }
    }
  }

  #isSure({ chain, edit, isPastError }: Lead): boolean {
    const isFirst = editsIn(chain).length === 1 && this.#trouble.fault.evidence.error !== undefined;
    return isFirst && isPastError && edit.rarity <= MOST_FOR_A_SURE_EDIT;
  }

  /** Checks a lead, and then accepts it, goes on from it or drops it. */
  async #weigh(lead: Lead, sieve: Sieve, cost: number): Promise<void> {
    const { assignment, trials, fault, hasSpare } = this.#trouble;
    const isLikely =
      !hasSpare && lead.cost <= MOST_FOR_A_LIKELY_LEAD[fault.evidence.call ? 'call' : 'game'];
    if (this.#settled.has(lead.behaviour) && !isLikely) return;
    const { chain } = lead;
    const targets = [sieve.fault.part, fault.part];
    const report = await trials.check(assignment, chain, [
      ...new Set([...targets, ...this.#passed]),
    ]);
    const isCured = targets.every((part) => passes(report, part));
    const broken = this.#passed.find((part) => (report.parts[part] ?? 'pass') !== 'pass');
    // What caught one false mend is likely to catch the next.
    if (broken) this.#passed = [...new Set([broken, ...this.#passed])];

    if (isCured && !broken && isBelievable({ chain, report }, this.#trouble)) {
      const left = await faultOnSpare({ chain, report }, this.#trouble);
      if (left) this.#follow(chain, left, cost + lead.edit.cost / 2);
      else await this.#accept({ chain, report }, cost);
      return;
    }
    const [next] = report.faults;
    if (!next || (!isCured && sieve.shows(next))) this.#settled.add(lead.behaviour);
    if (!next) return;
    if (this.#isSure(lead)) {
      this.#keep({ chain, report: await trials.check(assignment, chain, []) }, cost);
    }
    const hasMoved = isCured || lead.isPastError || next.mistake !== sieve.fault.mistake;
    if (isLikely && editsIn(chain).length === 1)
      this.#follow(chain, next, cost - LIKELY_HEAD_START);
    else if (hasMoved && lead.edit.cost <= MOST_TO_GO_ON_FROM) this.#follow(chain, next, cost);
  }

  async #accept(found: Proof, cost: number): Promise<void> {
    const trouble = this.#trouble;
    const isPassed = found.report.verdict === 'pass' || trouble.hasSpare;
    // A message in a new place can stand in for one that is only in the wrong place.
    const isWhole = isPassed && !found.chain.some(isSketched) && !addsUnread(found, trouble);
    if (!isWhole && !this.#isBest(found)) return;
    const proof = await inSafeOrder(await trimmed(found, trouble), trouble);
    if (!proof || !(await holdsInOtherGames(proof, trouble))) return;
    this.#keep(proof, cost);
    if (isWhole) [this.#found, this.#mostCost] = [proof, -Infinity];
  }

  #isBest(proof: Proof): boolean {
    const found = this.#found;
    if (!found) return true;
    // A fluke can pass more parts than the right edit does, but seldom all of the same ones.
    const keepsAll = partsThat('pass', found.report).every((part) => passes(proof.report, part));
    return (keepsAll || this.#trouble.hasSpare) && countUnpassed(proof) < countUnpassed(found);
  }

  /** Keeps a chain that leaves something wrong. Calls are quick, so with them the search goes on. */
  #keep(proof: Proof, cost: number): void {
    if (this.#isBest(proof)) this.#found = proof;
    if (this.#trouble.hasSpare) return;
    const isSure = editsIn(proof.chain).every(
      ({ rarity, isSketch }) => isSketch || rarity <= MOST_FOR_A_SURE_EDIT,
    );
    const rivals = isSure ? RIVALS_WITHIN.sureEdit : RIVALS_WITHIN.otherEdit;
    this.#mostCost = Math.min(this.#mostCost, cost + rivals);
  }
}
