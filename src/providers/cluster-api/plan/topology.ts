// One state of a Cluster's topology, as the pools that the topology controller makes of it.
import { FieldPath } from "../../../engine/field-path.js";
import { childOf, isEmpty, listAt } from "../../../engine/json.js";
import { namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import { DEFER_UPGRADE_ANNOTATION, HOLD_UPGRADES_ANNOTATION } from "../annotations.js";
import type * as Api from "../generated/types.js";
import { metadataOf } from "../groups.js";
import { specOf } from "../place.js";
import { refersTo } from "../references.js";
import { clusterClasses, kubeadmControlPlaneTemplates } from "../resources.js";
import { classKeyOf } from "../server/classes.js";
import { clusterClassKind, clusterKind } from "../server/kinds.js";
import { classSpecOf, type ClassSpec, type PartClass, type TemplateFinder } from "../topology/cluster-class.js";
import { partsOf, type Part } from "../topology/parts.js";
import { strategyOf } from "./deployment.js";
import { annotationAt, fieldAt, textIn, versionIn, type Field } from "./fields.js";
import type { Objects, States } from "./objects.js";
import { annotationPause, clusterPause, onDelete } from "./pausing.js";
import type { Brake, Pool } from "./pool.js";
import { readable } from "./readable.js";
import { autoscalerOf } from "./size.js";

export interface TopologyPool extends Pool {
  readonly part: Part;
  /** Its own, or else its class's. */
  readonly failureDomain: Field<string>;
}

export interface Topology {
  readonly cluster: Api.Cluster;
  readonly version: Field<string>;
  /** Absent if the class is not at hand. */
  readonly spec: ClassSpec | undefined;
  /** By role and name. */
  readonly pools: ReadonlyMap<string, TopologyPool>;
  /** Those of the whole Cluster. */
  readonly brakes: readonly Brake[];
  readonly template: TemplateFinder;
}

export type Side = (states: States | undefined) => KubeObject | undefined;

/** An object that only the later state has may have been in the cluster already, and a deleted one replaces nothing. */
export const before: Side = (states) => states?.oldObject ?? states?.object;
export const after: Side = (states) => states?.subject;

export function hasTopology(cluster: KubeObject): boolean {
  return fieldAt(cluster, FieldPath.of("spec", "topology")).value !== undefined;
}

export function classStatesOf(cluster: KubeObject, objects: Objects): States | undefined {
  const [namespace, name] = classKeyOf(cluster);
  return objects.named(clusterClasses, name, namespace);
}

/** The zone of a class of deployments, or the zones of a class of machine pools. */
export function zonesOf({ group: { value = {} } }: PartClass): unknown[] {
  return value.failureDomain ? [value.failureDomain] : listAt(value, ["failureDomains"]);
}

/** False for machine pools, and for a hosted or managed control plane. */
export function isPlanned({ part: { role, inClass } }: TopologyPool): boolean {
  if (role !== "controlPlane") return role === "machineDeployment";
  const template = inClass?.template.value;
  return !template || refersTo(template, kubeadmControlPlaneTemplates) || inClass.machineTemplate.value !== undefined;
}

/** A pool's own `rollout` replaces all of its class's. */
function strategyIn({ entry, inClass }: Part): Field<string> {
  const own = strategyOf(entry);
  const { rollout = {}, strategy: { type, rollingUpdate } = {} } = entry.value ?? {};
  // The rest of v1beta1's `strategy` is not part of `rollout`.
  const hasStrategy = (type || (rollingUpdate?.maxSurge ?? rollingUpdate?.maxUnavailable)) !== undefined;
  const isOwn = !inClass || !isEmpty(rollout) || hasStrategy;
  return isOwn ? own : { path: own.path, value: strategyOf(inClass.group).value };
}

function annotationIn({ entry }: Part, key: string): Field {
  const { path, value } = entry.at("metadata").at("annotations");
  return { path: path.entry(key), value: childOf(value, key) };
}

/** While an upgrade is held back, the controller changes nothing else in that pool either. */
function holdOf(part: Part, annotation: string): Brake {
  const field = annotationIn(part, annotation);
  const doubt = `while pool ${show(part.name)} has the annotation ${annotation}, an upgrade holds back every change`;
  return { field, isOn: field.value !== undefined, doubt, stopsScaling: true, onlyDuringUpgrade: true };
}

function poolOf(part: Part, written: KubeObject, brakes: readonly Brake[]): TopologyPool {
  const { role, name, entry, inClass } = part;
  const annotation = (key: string): Field => {
    const { path, value } = annotationIn(part, key);
    return { path, value: value ?? childOf(inClass && metadataOf(inClass.group).value?.annotations, key) };
  };
  const zone = entry.at("failureDomain");
  const isWorker = role !== "controlPlane";
  return {
    part,
    name,
    namePath: isWorker ? entry.path.child("name") : entry.path,
    size: {
      replicas: fieldAt(written, entry.path.child("replicas")),
      autoscaler: isWorker ? autoscalerOf(annotation) : undefined,
    },
    rolloutAfter: textIn(entry.at("rollout").at("after")),
    failureDomain: { path: zone.path, value: zone.value || inClass?.group.value?.failureDomain || undefined },
    brakes: [...brakes, annotationPause(annotation), onDelete(strategyIn(part))],
  };
}

export function readTopology(written: KubeObject, objects: Objects, side: Side): Topology {
  const cluster = readable(clusterKind, written);
  const clusterClass = side(classStatesOf(written, objects));
  const spec = clusterClass && classSpecOf(readable(clusterClassKind, clusterClass));
  const brakes = [clusterPause(written), annotationPause((key) => annotationAt(written, key))];
  const template: TemplateFinder = (reference) => side(objects.find(reference, namespaceOf(clusterClass ?? written)));
  const pools = new Map<string, TopologyPool>();
  let heldSequence: Brake | undefined;
  for (const part of partsOf(cluster, spec, template)) {
    if (part.role === "infrastructure") continue;
    const [sequence, deferral] = [holdOf(part, HOLD_UPGRADES_ANNOTATION), holdOf(part, DEFER_UPGRADE_ANNOTATION)];
    if (part.role === "machineDeployment" && sequence.isOn) heldSequence ??= sequence;
    const holds = part.role === "machineDeployment" ? [heldSequence ?? sequence, deferral] : [sequence, deferral];
    pools.set(
      `${part.role} ${part.name}`,
      poolOf(part, written, [...brakes, ...(part.role === "controlPlane" ? [] : holds)]),
    );
  }
  return {
    cluster,
    version: versionIn(specOf({ object: cluster }).at("topology").at("version")),
    spec,
    pools,
    brakes,
    template,
  };
}

/** A pool in one state. */
export interface PoolState {
  readonly topology: Topology;
  readonly pool: TopologyPool;
}
