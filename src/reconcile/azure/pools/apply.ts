import { printable } from "../../../engine/wording.js";
import { runApply, type ApplyOptions, type Outcome, type Run } from "../../apply.js";
import type { AzureClient } from "../client/azure-client.js";
import { describeResource, isInTransition } from "../client/resource.js";
import type { ScaleSet } from "../client/scale-sets.js";
import { checkSubscription } from "../subscription.js";
import { completeObservation, type ObservedPool } from "./observe.js";
import { actionOf, type PoolPlan } from "./plan.js";
import { poolFailure } from "./pool.js";
import { customDataOf, withSecrets } from "./secrets.js";
import { recordOf, type PoolRecord } from "./status.js";
import { stepFor, type PoolStep } from "./steps.js";

export interface PoolApplyOptions extends ApplyOptions<PoolRecord> {
  /** Such as a cloud-init file, not encoded. A creation needs it, and an update sends it if it is given. */
  readonly bootstrapData?: string | Uint8Array | undefined;
}

interface Work {
  readonly plan: PoolPlan;
  readonly client: AzureClient;
  readonly run: Run<PoolRecord>;
  readonly bootstrapData: PoolApplyOptions["bootstrapData"];
}

/** The plan may be old, or applied twice. A running operation is waited for, since a write could cancel it. */
async function observeAgain({ plan: { pool, observed }, client, run: { signal } }: Work): Promise<ObservedPool> {
  const scaleSet = await client.scaleSets[pool.deleting ? "get" : "settled"](pool.scaleSet, signal);
  return completeObservation(pool, { scaleSet, offer: observed.offer }, client, signal);
}

function neededCustomData({ plan: { pool }, bootstrapData }: Work): string {
  if (bootstrapData === undefined) throw poolFailure(pool, "no bootstrap data is given", "configuration");
  return customDataOf(pool, bootstrapData);
}

/** Gives the scale set that the pool has afterwards. */
async function carryOut(step: PoolStep, work: Work): Promise<ScaleSet | undefined> {
  const { plan, client, run } = work;
  const { pool } = plan;
  switch (step.action) {
    case "create":
      return client.scaleSets.create(pool.scaleSet, withSecrets(step.model, pool, neededCustomData(work)), run.signal);
    case "update": {
      // The token that the scale set holds may have expired, and new members could then not join.
      const sends = work.bootstrapData !== undefined || plan.options.newBootstrapData;
      const customData = sends ? neededCustomData(work) : undefined;
      return client.scaleSets.update(step.scaleSet, { ...step.change, customData }, run.signal);
    }
    case "delete":
      await run.each(step.vms, ({ instanceId }) => client.members.delete(step.scaleSet, instanceId, run.signal));
      await client.scaleSets.delete(pool.scaleSet, run.signal);
      return undefined;
    case "keep":
      run.log.warn(printable(`keeping ${describeResource("scale set", pool.scaleSet)}: ${step.reason}`));
      return undefined;
  }
}

export function applyPool(
  plan: PoolPlan,
  client: AzureClient,
  options: PoolApplyOptions = {},
): Promise<Outcome<PoolRecord>> {
  const { pool, observed, actions } = plan;
  const resource = describeResource("scale set", pool.scaleSet);
  return runApply(resource, recordOf(undefined), options, async (run) => {
    checkSubscription(pool.subscriptionId, client, resource);
    const work = { plan, client, run, bootstrapData: options.bootstrapData };
    const isSettled = actions.length === 0 && !(observed.scaleSet && isInTransition(observed.scaleSet));
    const current = isSettled ? observed : await observeAgain(work);
    const step = stepFor(pool, current, plan.options);
    run.settle(recordOf(step ? await carryOut(step, work) : current.scaleSet));
    if (step) run.did(actionOf(pool, step));
  });
}
