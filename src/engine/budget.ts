import { MAX_FINDINGS, MAX_SUGGESTION_STEPS } from "./limits.js";

/** What is left of a budget. */
export interface Allowance {
  left: number;
}

/** An amount of work that all code inside one synchronous call shares. */
export class Budget {
  #current: Allowance | undefined;

  constructor(private readonly size: number) {}

  /** A full budget, for work that takes several calls of `during`. */
  allowance(): Allowance {
    return { left: this.size };
  }

  /** Runs `work` with a budget of its own, and then goes back to the caller's. */
  during<T>(work: () => T, allowance: Allowance = this.allowance()): T {
    const outer = this.#current;
    this.#current = allowance;
    try {
      return work();
    } finally {
      this.#current = outer;
    }
  }

  /** False if the budget does not cover the amount. Outside `during` there is no limit. */
  spend(amount: number): boolean {
    return this.#current === undefined || (this.#current.left -= amount) >= 0;
  }
}

/** The schema faults that are described for one object, over all of its configs. */
export const faultBudget: Budget = new Budget(MAX_FINDINGS);

/** The search for "did you mean" in one review. It changes the advice in a message, and never a verdict. */
export const suggestionBudget: Budget = new Budget(MAX_SUGGESTION_STEPS);
