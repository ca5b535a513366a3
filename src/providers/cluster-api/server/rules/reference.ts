import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { controlPlaneSpecOf, deploymentSpecOf, isSet, isV1beta1 } from "../../groups.js";
import { specOf, type Place } from "../../place.js";
import { templatesOf } from "../classes.js";
import { clusterClassKind, clusterKind, kubeadmControlPlaneKind, machineDeploymentKind } from "../kinds.js";

/** The schema of v1beta2 requires these fields itself. */
function* checkComplete({ value = {}, path }: Place<Api.ObjectReference>): Generator<Violation> {
  for (const key of ["apiVersion", "kind", "name"] as const)
    if (!value[key]) yield { path: path.child(key), message: `${key} is required; add it` };
}

function* checkClass(object: Api.ClusterClass): Generator<Violation> {
  for (const { role, reference, isOptional } of templatesOf({ object })) {
    if (isOptional && !isSet(reference.value)) continue;
    if (!reference.value) yield { path: reference.path, message: `the class has no template for ${role}; add one` };
    else if (isV1beta1(object)) yield* checkComplete(reference);
    const { value: kind, path } = reference.at("kind");
    if (kind && !/.Template$/.test(kind))
      yield { path, message: `${show(kind)} is not a template; use a kind that ends in "Template"` };
  }
}

export const reference: ServerRule = defineServerRule({
  id: "cluster-api/reference",
  kinds: [clusterKind, clusterClassKind, machineDeploymentKind, kubeadmControlPlaneKind],
  levels: denyInEveryPreset,
  summary: "An object has the references that it needs, and those of a class name templates.",
  why: "Cluster API cannot make a cluster or a machine without them.",
  fix: "Add or correct the reference.",
  example: { base: "valid/cluster-class", change: { "/spec/infrastructure/templateRef/kind": "AzureCluster" } },
  *check(view) {
    const { object } = view;
    if (object.kind === "ClusterClass") yield* checkClass(object);
    if (object.kind === "Cluster") {
      const { value: { topology, controlPlaneRef, infrastructureRef } = {}, path } = specOf({ object });
      const message = "the Cluster is made of nothing; set topology, infrastructureRef or controlPlaneRef";
      if (!topology && !isSet(controlPlaneRef) && !isSet(infrastructureRef)) yield { path, message, needs: [path] };
    }
    const machines = controlPlaneSpecOf(view).at("machineTemplate").at("infrastructureRef");
    if (machines.value) yield* checkComplete(machines);
    const { value: bootstrap, path } = deploymentSpecOf(view).at("template").at("spec").at("bootstrap");
    if (bootstrap && !isSet(bootstrap.configRef) && bootstrap.dataSecretName === undefined)
      yield { path, message: "the machines have no bootstrap data; set configRef or dataSecretName", needs: [path] };
  },
});
