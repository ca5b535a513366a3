// Judges several objects side by side: each rule runs on all of them before the next one starts. The code of all rules
// does not fit into a processor's cache, so this is faster than object by object.
import { suggestionBudget, type Allowance } from "./budget.js";
import type { ActiveRule } from "./judge.js";
import { groupBy } from "./lists.js";
import { labelOfRule, messageOf } from "./wording.js";

/** A rule threw an error. This is a bug in a built-in rule or in a user's own rule. */
export class RuleError extends Error {
  override readonly name = "RuleError";

  constructor(
    readonly rule: string,
    cause: unknown,
    /** The plugin that the rule comes from. */
    readonly file?: string,
  ) {
    super(`${labelOfRule(rule, file)} failed: ${messageOf(cause)}`, { cause });
  }
}

/** A list of rules to run, in order, on one object. */
export interface Pass<A extends ActiveRule = ActiveRule> {
  readonly rules: readonly A[];
  run(active: A): void;
}

/** The work for one object. It goes on once the pass that it has yielded has run. */
export type Work<Result> = Generator<Pass, Result, void>;

function runRule(pass: Pass, active: ActiveRule): void {
  try {
    pass.run(active);
  } catch (error) {
    throw new RuleError(active.rule.id, error, active.rule.file);
  }
}

export function runAlone<Result>(work: Work<Result>): Result {
  return suggestionBudget.during(() => {
    for (;;) {
      const { done, value } = work.next();
      if (done) return value;
      for (const active of value.rules) runRule(value, active);
    }
  });
}

/** One object's work in a batch. An error ends only that work. */
class Job<Result> {
  /** Undefined once the work has ended. */
  pass: Pass | undefined;
  result!: Result | Error;
  private readonly allowance: Allowance = suggestionBudget.allowance();

  constructor(private readonly work: Work<Result>) {}

  advance(): void {
    this.step(() => {
      const { done, value } = this.work.next();
      this.pass = done ? undefined : value;
      if (done) this.result = value;
    });
  }

  run(active: ActiveRule): void {
    this.step(() => {
      if (this.pass) runRule(this.pass, active);
    });
  }

  private step(action: () => void): void {
    try {
      suggestionBudget.during(action, this.allowance);
    } catch (error) {
      this.pass = undefined;
      this.result = error as Error;
    }
  }
}

/** For each work, what `runAlone` would return, or the error that it would throw. */
export function runBatch<Result>(works: readonly Work<Result>[]): (Result | Error)[] {
  const jobs = works.map((work) => new Job(work));
  for (let open = jobs; open.length > 0; open = open.filter(({ pass }) => pass)) {
    for (const job of open) job.advance();
    for (const [rules = [], group] of groupBy(open, ({ pass }) => pass?.rules)) {
      for (const active of rules) for (const job of group) job.run(active);
    }
  }
  return jobs.map(({ result }) => result);
}
