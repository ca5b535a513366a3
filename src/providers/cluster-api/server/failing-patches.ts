// The patches that stop the topology controller for a Cluster. No webhook tries them.
import type { Fault } from "../../../engine/faults.js";
import { isEmpty } from "../../../engine/json.js";
import type { KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { hasPlaceholder } from "../../../engine/placeholder.js";
import { show } from "../../../engine/wording.js";
import type * as Api from "../generated/types.js";
import { overlaps, type ExpandedTemplate, type Step } from "../topology/expand.js";
import type { Checked } from "./classes.js";
import type { PartTemplate } from "./expansions.js";
import { faultsOf } from "./kinds.js";
import { labelOfClass, type Misfit } from "./misfits.js";

interface Failure {
  readonly step: Step;
  readonly reason: string;
}

/** The controller drops empty values, and a placeholder is filled later. */
function isExcused({ restsOn: [found] }: Fault): boolean {
  return isEmpty(found) || hasPlaceholder(found);
}

const firstFaultIn = memoize((template: KubeObject) => faultsOf(template, (fault) => !isExcused(fault)).all[0]);

function failureOf({ source, object, steps }: ExpandedTemplate): Failure | undefined {
  const failed = steps.find(({ problem }) => problem?.isCertain);
  if (failed?.problem) return { step: failed, reason: failed.problem.reason };
  const applied = steps.filter(({ effect }) => effect !== undefined);
  if (!source || !object || applied.length === 0 || applied.some(({ problem }) => problem)) return undefined;
  // Such a template has its own finding, or was read in another API version.
  const path = firstFaultIn(source) ? undefined : firstFaultIn(object)?.path;
  const step = path && applied.findLast(({ keys }) => overlaps(keys, path.segments));
  return step && { step, reason: `${path.toString()} then does not fit the schema of ${object.kind}` };
}

export function patchMisfit(template: PartTemplate, clusterClass: Checked<Api.ClusterClass>): Misfit | undefined {
  const failure = failureOf(template);
  if (!failure) return undefined;
  const { reference, part } = template;
  const { patch, path } = failure.step;
  const problem = `fails on ${reference.kind} ${show(reference.name)}: ${failure.reason}`;
  const message = `the patch ${show(patch.name)} of ${labelOfClass(clusterClass)} ${problem}; correct the variables, the patch or the template`;
  return {
    inCluster: { path: part.entry.path, message, describe: () => message },
    inClass: {
      path,
      problem: `the patch ${show(patch.name)} ${problem}. That stops`,
      advice: "correct the patch or the template",
    },
  };
}
