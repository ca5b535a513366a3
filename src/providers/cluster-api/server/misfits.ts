// What Cluster API checks between a Cluster and its class, whichever of the two is written.
import type { FieldPath } from "../../../engine/field-path.js";
import { nameOf } from "../../../engine/kube-object.js";
import { lazy } from "../../../engine/memoize.js";
import type { Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { MAX_SIZE_ANNOTATION, MIN_SIZE_ANNOTATION } from "../annotations.js";
import type * as Api from "../generated/types.js";
import { controlPlaneGroupOf, hasHealthCheck, metadataOf, WORKER_ROLES, workersOf, type Group } from "../groups.js";
import { specOf, type Place } from "../place.js";
import { classSpecOf } from "../topology/cluster-class.js";
import { fullVersion, withPrefix } from "../versions.js";
import type { Checked } from "./classes.js";

export interface Misfit {
  readonly inCluster: Violation;
  /** `problem` is followed by the Clusters that have it. */
  readonly inClass: { readonly path: FieldPath; readonly problem: string; readonly advice: string };
}

export function labelOfClass({ object }: Checked<Api.ClusterClass>): string {
  return `ClusterClass ${show(nameOf(object))}`;
}

export function hasAutoscalerAnnotation(group: Place<Group>): boolean {
  const { annotations = {} } = metadataOf(group).value ?? {};
  return MIN_SIZE_ANNOTATION in annotations || MAX_SIZE_ANNOTATION in annotations;
}

function* healthCheckMisfits(group: Place<Group>, base: Place<Group>, label: string): Generator<Misfit> {
  const enabled = group.at("healthCheck").at("enabled").or(group.at("machineHealthCheck").at("enable"));
  if (!enabled.value || hasHealthCheck(group) || hasHealthCheck(base)) return;
  const message = `the health check is enabled, but neither the Cluster nor ${label} defines one; define it, or remove this field`;
  yield {
    inCluster: { path: enabled.path, message },
    inClass: { path: base.path, problem: "its health check is removed, but is enabled in", advice: "keep it" },
  };
}

function* workerMisfits(
  cluster: Checked<Api.Cluster>,
  clusterClass: Checked<Api.ClusterClass>,
  label: string,
): Generator<Misfit> {
  const spec = classSpecOf(clusterClass.object);
  for (const role of WORKER_ROLES) {
    const list = `${role}s` as const;
    const known = lazy(() => spec.parts.flatMap((part) => (part.role === role ? part.name : [])));
    for (const pool of workersOf(cluster, role)) {
      const { class: name, replicas } = pool.value ?? {};
      if (name === undefined) continue;
      const base = spec.partFor(role, name)?.group;
      if (!base) {
        const advice = known().length > 0 ? `use ${oneOf(known(), name)}` : "add it there";
        yield {
          inCluster: { path: pool.at("class").path, message: `${label} has no ${show(name)} in ${list}; ${advice}` },
          inClass: {
            path: specOf(clusterClass).at("workers").at(list).path,
            problem: `worker class ${show(name)} is removed, but is in use by`,
            advice: "keep it until no pool uses it",
          },
        };
      } else if (role === "machineDeployment") {
        yield* healthCheckMisfits(pool, base, label);
        if (replicas === undefined || !hasAutoscalerAnnotation(base)) continue;
        const message = `replicas is ${replicas}, but worker class ${show(name)} has the autoscaler's annotations; remove replicas`;
        yield {
          inCluster: { path: pool.at("replicas").path, message },
          inClass: {
            path: metadataOf(base).at("annotations").path,
            problem: `worker class ${show(name)} gets the autoscaler's annotations, but a pool of it sets replicas in`,
            advice: "remove replicas there first",
          },
        };
      }
    }
  }
}

export function* misfitsOf(cluster: Checked<Api.Cluster>, clusterClass: Checked<Api.ClusterClass>): Generator<Misfit> {
  const label = labelOfClass(clusterClass);
  const { value: version = "", path } = specOf(cluster).at("topology").at("version");
  const listed = specOf(clusterClass).at("kubernetesVersions");
  if (listed.value && fullVersion(version) && !listed.value.includes(withPrefix(version))) {
    const message = `${label} does not list ${show(version)}; use ${oneOf(listed.value, version)}, or add it to kubernetesVersions`;
    const problem = `${show(withPrefix(version))} is not listed, but is in use by`;
    yield {
      inCluster: { path, message },
      inClass: { path: listed.path, problem, advice: "list it until they are upgraded" },
    };
  }
  const [own, base] = [controlPlaneGroupOf(cluster), controlPlaneGroupOf(clusterClass)];
  yield* healthCheckMisfits(own, base, label);
  yield* workerMisfits(cluster, clusterClass, label);
}
