// Judges the control plane and the bootstrap templates that a topology generates, by the rules of their own kinds.
import { Disclosure } from "../../../engine/disclosure.js";
import { Faults } from "../../../engine/faults.js";
import { FieldPath } from "../../../engine/field-path.js";
import type { Inventory } from "../../../engine/inventory.js";
import { isObject, valueAt, type Segment } from "../../../engine/json.js";
import type { Circumstances, View } from "../../../engine/kind.js";
import { isOfResource, type KubeObject } from "../../../engine/kube-object.js";
import { hasPlaceholder } from "../../../engine/placeholder.js";
import type { Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type * as Api from "../generated/types.js";
import { kubeadmControlPlanes, kubeadmControlPlaneTemplates } from "../resources.js";
import { classSpecOf, type ClassSpec } from "../topology/cluster-class.js";
import { overlaps } from "../topology/expand.js";
import { writtenVariablesOf } from "../topology/parts.js";
import type { Checked } from "./classes.js";
import { expansionsOf, type PartTemplate } from "./expansions.js";
import { faultsOf } from "./kinds.js";
import type { Misfit } from "./misfits.js";
import { controlPlaneConfig } from "./rules/control-plane-config.js";
import { controlPlaneImmutable } from "./rules/control-plane-immutable.js";
import { kubeadmConfig } from "./rules/kubeadm-config.js";
import { rollingUpdate } from "./rules/rolling-update.js";

const RULES = [kubeadmConfig, controlPlaneConfig, rollingUpdate, controlPlaneImmutable];

/** A Cluster, its class, and where the class's templates are. */
export type TopologyState = readonly [Checked<Api.Cluster>, Checked<Api.ClusterClass>, Inventory];

interface Generated {
  readonly template: PartTemplate;
  readonly view: View<KubeObject>;
  /** The place in the template of a field of the generated object. */
  inTemplate(path: FieldPath): readonly Segment[];
}

function viewOf(object: KubeObject, circumstances: Circumstances): View<KubeObject> {
  return { object, received: object, faults: Faults.none, circumstances };
}

function hasRightTypes(object: KubeObject): boolean {
  return faultsOf(object, ({ isWrongType }) => isWrongType === true).all.length === 0;
}

/** A placeholder is filled later. */
function readsPlaceholder({ steps, part }: PartTemplate): boolean {
  const open = [...writtenVariablesOf(part)].flatMap(([name, value]) =>
    hasPlaceholder(JSON.stringify(value)) ? [[name]] : [],
  );
  return steps.some(({ reads }) => reads.some((read) => open.some((name) => overlaps(read, name))));
}

/** Undefined unless all of it is known, and has the right types. */
function generatedFrom(template: PartTemplate, circumstances: Circumstances): Generated | undefined {
  const { object, steps, part } = template;
  if (!object || steps.some(({ problem }) => problem) || readsPlaceholder(template) || !hasRightTypes(object))
    return undefined;
  if (!isOfResource(object, kubeadmControlPlaneTemplates))
    return { template, view: viewOf(object, circumstances), inTemplate: ({ segments }) => segments };
  const content = valueAt(object, ["spec", "template", "spec"]);
  const spec = { ...(isObject(content) && content), replicas: part.entry.value?.replicas };
  return {
    template,
    view: viewOf({ apiVersion: object.apiVersion, kind: kubeadmControlPlanes.kind, spec }, circumstances),
    inTemplate: ({ segments }) => ["spec", "template", ...segments],
  };
}

function* misfitsIn(generated: Generated, violations: Iterable<Violation>, old?: View<KubeObject>): Generator<Misfit> {
  const { template, view } = generated;
  const { entry } = template.part;
  const disclosure = new Disclosure(view.circumstances.printable, view.object, old?.object);
  for (const violation of violations) {
    const values = [view, old].map((side) => valueAt(side?.object, violation.path.segments));
    if (values.some(hasPlaceholder)) continue;
    const keys = generated.inTemplate(violation.path);
    const step = template.steps.findLast((each) => each.effect !== undefined && overlaps(each.keys, keys));
    const origin = step ? `the patch ${show(step.patch.name)}` : `the template ${show(template.reference.name)}`;
    const [reason = "", ...advice] = disclosure.message(violation).split("; ");
    const problem = `with ${origin}, Cluster API refuses the ${view.object.kind} that it generates, at ${violation.path.toString()}: ${reason}`;
    const message = [problem, ...advice].join("; ");
    yield {
      inCluster: { path: entry.path, message, describe: () => message, needs: [entry.path.child("replicas")] },
      inClass: {
        path: step?.path ?? template.reference.path,
        problem: `${problem}. That stops`,
        advice: advice.join("; "),
      },
    };
  }
}

function violationsIn(view: View<KubeObject>): Violation[] {
  return RULES.filter(({ kinds }) => kinds.some(({ resource }) => isOfResource(view.object, resource))).flatMap(
    (rule) => [...(rule.check?.(view) ?? [])],
  );
}

export function generatedMisfits(template: PartTemplate, circumstances: Circumstances): Misfit[] {
  const generated = generatedFrom(template, circumstances);
  const violations = generated ? violationsIn(generated.view) : [];
  if (!generated || !template.source || violations.length === 0) return [];
  // What is wrong in the template itself is reported there.
  const own = hasRightTypes(template.source) ? violationsIn(viewOf(template.source, circumstances)) : [];
  const reported = new Set(own.map(({ path }) => path.toString()));
  const added = violations.filter(({ path }) => !reported.has(FieldPath.of(...generated.inTemplate(path)).toString()));
  return [...misfitsIn(generated, added)];
}

/** What may not change in the control plane. A changed default alone changes nothing, since the Cluster keeps the earlier one. */
export function controlPlaneChangeMisfits(
  old: TopologyState,
  now: TopologyState,
  circumstances: Circumstances,
): Misfit[] {
  const controlPlaneOf = (state: TopologyState, oldSpec?: ClassSpec): Generated | undefined => {
    const [template] = expansionsOf(...state, ({ kind }) => kind === kubeadmControlPlaneTemplates.kind, oldSpec);
    return template && generatedFrom(template, circumstances);
  };
  const from = controlPlaneOf(old);
  const misfitsOf = (to: Generated | undefined): Misfit[] => {
    if (!from || !to) return [];
    const violations = RULES.flatMap((rule) => [...(rule.checkUpdate?.(to.view, from.view) ?? [])]);
    return [...misfitsIn(to, violations, from.view)];
  };
  const misfits = misfitsOf(controlPlaneOf(now));
  return misfits.length > 0 && misfitsOf(controlPlaneOf(now, classSpecOf(old[1].object))).length > 0 ? misfits : [];
}
