// The objects that hold machines, but whose rules for replacing them we do not know.
import { FieldPath } from "../../../engine/field-path.js";
import { sameJson, valueAt } from "../../../engine/json.js";
import { nameOf, type KubeObject } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import type { Outcome } from "../../../plan/outcome.js";
import { isGenerated } from "../annotations.js";
import { readReference } from "../references.js";
import { clusterNamedBy } from "./deployment.js";
import { isInfrastructure } from "./kinds.js";
import { isDeleted, type States } from "./objects.js";
import { creationOf } from "./pool.js";
import type { Report } from "./report.js";
import { sizeOf, UNKNOWN } from "./size.js";
import type { Context } from "./templates.js";

/** A provider that admits a kind of pool also plans it. Server rules alone do not count. */
function isPlannedByProvider(object: KubeObject, { engine, inventory }: Context): boolean {
  const kind = object.kind.endsWith("MachinePool") ? engine.kindOf(object, inventory) : undefined;
  return kind !== undefined && !engine.catalogue.server?.kinds?.includes(kind);
}

/** A new infrastructure machine or pool adds nothing by itself: its Machine or MachinePool does. */
function creationsOf(object: KubeObject): Outcome[] {
  const isControlPlane = object.kind.endsWith("ControlPlane");
  if (isInfrastructure(object) && !isControlPlane) return [];
  const size = { replicas: sizeOf(object).replicas };
  const outcome = creationOf({ name: nameOf(object), namePath: FieldPath.of("metadata", "name"), size, brakes: [] });
  if (!isControlPlane || size.replicas.value !== undefined) return [outcome];
  return [
    {
      ...outcome,
      machines: UNKNOWN,
      doubts: ["the control plane has no replicas, and may have no machines of its own"],
    },
  ];
}

function describeKind(object: KubeObject): string {
  const pool = readReference(valueAt(object, ["spec", "template", "spec", "infrastructureRef"]));
  return pool ? `a ${show(object.kind)} with ${show(pool.kind)}` : `the kind ${show(object.kind)}`;
}

export function planOtherKind({ object, oldObject, subject }: States, report: Report, context: Context): void {
  const cluster = clusterNamedBy(subject, context.objects);
  if (isGenerated(subject) && cluster) return;
  if (object && oldObject && isDeleted(cluster)) {
    report.unplanned("its Cluster is deleted, which deletes its machines too");
    return;
  }
  const foreign = [object, oldObject].find((each) => each && !isPlannedByProvider(each, context));
  if (!foreign || object === oldObject) return;
  const specOf = (each: KubeObject): unknown =>
    context.engine.withDefaults({ object: each, inventory: context.inventory }).spec;
  if (!oldObject) report.outcomes(creationsOf(subject));
  else if (!object || !sameJson(specOf(object), specOf(oldObject))) {
    report.unplanned(`it is ${object ? "changed" : "deleted"}, and plan does not support ${describeKind(foreign)}`);
  }
}
