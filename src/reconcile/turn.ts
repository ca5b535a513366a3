// One object's turn with one driver: judge, plan, apply, record.
import type { Finding } from "../engine/finding.js";
import type { Action } from "./action.js";
import type { Logger } from "./apply.js";
import { withinBounds } from "./bounds.js";
import type { Driver, DriverPlan, Job } from "./driver.js";
import type { StateFile } from "./state-file.js";

export interface Turn {
  readonly driver: Driver;
  readonly job: Omit<Job, "record">;
  /** What `lint` would refuse the object for. */
  readonly refusals: readonly Finding[];
}

export interface TurnSettings {
  readonly state: StateFile;
  readonly apply: boolean;
  readonly timeoutMs: number;
  readonly concurrency: number;
  readonly log: Logger;
}

export interface TurnResult {
  /** With `apply`, those that were done. */
  readonly actions: readonly Action[];
  /** Those that kept the object from being provisioned. */
  readonly refusals: readonly Finding[];
  readonly error?: Error;
}

/** Calls finish in any order, and the output should not. */
function inPlanOrder(done: readonly Action[], { actions }: DriverPlan): Action[] {
  const ranks = new Map(actions.map(({ id, name }, index) => [id ?? name, index]));
  const rank = ({ id, name }: Action): number => ranks.get(id ?? name) ?? ranks.get(name) ?? actions.length;
  return done.toSorted((a, b) => rank(a) - rank(b));
}

async function carryOut(plan: DriverPlan, driver: Driver, job: Job, settings: TurnSettings): Promise<TurnResult> {
  const { state, timeoutMs, concurrency, log } = settings;
  const done: Action[] = [];
  let { record } = job;
  state.ensureWritable();
  try {
    try {
      await plan.apply({
        signal: job.signal,
        timeoutMs,
        concurrency,
        log,
        onAction: (action) => done.push(action),
        onRecord: (settled) => (record = settled),
      });
    } finally {
      state.set(job.object, driver.type, record);
    }
    return { actions: inPlanOrder(done, plan), refusals: [] };
  } catch (error) {
    return { actions: inPlanOrder(done, plan), refusals: [], error: error as Error };
  }
}

/** A failure is part of the result, so that other objects still get their turns. */
export async function takeTurn(
  { driver, job: given, refusals: all }: Turn,
  settings: TurnSettings,
): Promise<TurnResult> {
  try {
    return await withinBounds(`${driver.type}s`, { ...settings, signal: given.signal }, async (signal) => {
      const allRecords = (): unknown[] => settings.state.all(driver.type);
      const job = { ...given, signal, allRecords, record: settings.state.get(given.object, driver.type) };
      const refusals = all.filter((refusal) => !driver.excuses?.(refusal, job));
      if (refusals.length > 0) return { actions: [], refusals };
      const plan = await driver.plan(job);
      return settings.apply ? carryOut(plan, driver, job, settings) : { actions: plan.actions, refusals };
    });
  } catch (error) {
    return { actions: [], refusals: [], error: error as Error };
  }
}
