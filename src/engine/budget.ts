import { MAX_FINDINGS, MAX_SUGGESTION_STEPS } from "./limits.js";

/** An amount of work that all code inside one synchronous call shares. */
export class Budget {
  #left: number | undefined;

  constructor(private readonly size: number) {}

  /** Runs `work` with a full budget, and then goes back to the caller's. */
  during<T>(work: () => T): T {
    const outer = this.#left;
    this.#left = this.size;
    try {
      return work();
    } finally {
      this.#left = outer;
    }
  }

  /** False if the budget does not cover the amount. Outside `during` there is no limit. */
  spend(amount: number): boolean {
    return this.#left === undefined || (this.#left -= amount) >= 0;
  }
}

/** The schema faults that are described for one object, over all of its configs. */
export const faultBudget: Budget = new Budget(MAX_FINDINGS);

/** The search for "did you mean" in one review. It changes the advice in a message, and never a verdict. */
export const suggestionBudget: Budget = new Budget(MAX_SUGGESTION_STEPS);
