// The wanted state, from a Shoot or a Worker.
import { FieldPath } from "../../engine/field-path.js";
import { childOf, isList, isObject, stringAt, valueAt, type JsonObject } from "../../engine/json.js";
import { isBeingDeleted, namespaceOf, type KubeObject } from "../../engine/kube-object.js";
import { repeatDetector } from "../../engine/lists.js";
import { nearest, show } from "../../engine/wording.js";
import { workersPath } from "../../providers/gardener/paths.js";
import { ReconcileError } from "../errors.js";
import { isWorker, technicalIdOf } from "../gardener.js";

export interface OpenStackPool {
  readonly name: string;
  /** Absent for a pool that wants no server group. */
  readonly policy?: string | undefined;
  readonly kubernetesVersion?: string | undefined;
}

export interface OpenStackCluster {
  readonly technicalId: string;
  /** The Shoot's. */
  readonly uid?: string | undefined;
  readonly region?: string | undefined;
  /** All of them, with a server group or without. */
  readonly pools: readonly OpenStackPool[];
  readonly deleting?: boolean | undefined;
}

export interface OpenStackClusterOptions {
  /** For a Worker: its Shoot, which has the uid and the cluster's Kubernetes version. */
  readonly shoot?: object | undefined;
  /** For a Shoot without a status. */
  readonly technicalId?: string | undefined;
  /** Plan for removal, even without a deletion timestamp. */
  readonly deleting?: boolean | undefined;
}

function poolOf(pool: unknown, clusterVersion: string | undefined): OpenStackPool {
  return {
    name: stringAt(pool, ["name"]) ?? "",
    policy: stringAt(pool, ["providerConfig", "serverGroup", "policy"]) || undefined,
    kubernetesVersion:
      stringAt(pool, ["kubernetes", "version"]) || stringAt(pool, ["kubernetesVersion"]) || clusterVersion,
  };
}

function misspellingOf(key: string, object: JsonObject): string | undefined {
  return Object.hasOwn(object, key) ? undefined : Object.keys(object).find((other) => nearest(other, [key]));
}

/** A pool that is misread would look like one that wants no group, and the clean-up would take its group away. */
function faultIn(pools: unknown, path: FieldPath): string | undefined {
  if (!isList(pools)) return `${path.toString()} must be a list, not ${show(pools)}`;
  const repeats = repeatDetector();
  for (const [index, pool] of pools.entries()) {
    const name = stringAt(pool, ["name"]);
    if (!name) return `${path.child(index).toString()} has no name`;
    if (repeats(name)) return `two pools are named ${show(name)}`;
    const config = childOf(pool, "providerConfig") ?? {};
    const group = childOf(config, "serverGroup") ?? {};
    if (!isObject(config) || !isObject(group) || typeof (group.policy ?? "") !== "string") {
      return `providerConfig.serverGroup of pool ${show(name)} must be an object with the policy as a string`;
    }
    const typo = misspellingOf("serverGroup", config) ?? misspellingOf("policy", group);
    if (typo) return `pool ${show(name)} has the unknown field ${show(typo)}; write providerConfig.serverGroup.policy`;
  }
  return undefined;
}

/** Throws if the pools cannot be read, except for a cluster that is being deleted. */
export function openstackClusterOf(object: KubeObject, options: OpenStackClusterOptions = {}): OpenStackCluster {
  const [shoot, path] = isWorker(object) ? [options.shoot, FieldPath.of("spec", "pools")] : [object, workersPath];
  const deleting = options.deleting === true || isBeingDeleted(object);
  const pools = valueAt(object, path.segments) ?? [];
  if (isWorker(object) && !stringAt(object, ["metadata", "namespace"])) {
    const problem = "a Worker needs metadata.namespace, which is its cluster's technical id";
    throw new ReconcileError(problem, { code: "invalid", resource: "server groups" });
  }
  const fault = deleting ? undefined : faultIn(pools, path);
  if (fault) throw new ReconcileError(fault, { code: "invalid", resource: "server groups" });
  const version = stringAt(shoot, ["spec", "kubernetes", "version"]);
  return {
    technicalId: isWorker(object) ? namespaceOf(object) : technicalIdOf(object, options.technicalId),
    uid: stringAt(shoot, ["metadata", "uid"]) || stringAt(shoot, ["status", "uid"]) || undefined,
    region: stringAt(object, ["spec", "region"]) || undefined,
    pools: isList(pools) ? pools.map((pool) => poolOf(pool, version)) : [],
    deleting,
  };
}
